// A task in the keys of a typed link, as in `task=Kill it&goal=dies by 50&add=1`.
import { excerpt, msg } from '../text/message.ts';
import { refuse, unwrap } from '../text/problem.ts';
import { parseTask } from './schema.ts';
import type { Task } from './task.ts';

const wordsOf = (text: string) => text.split(/[\s,]+/).filter(Boolean);

/** A word that is no number is kept, for the schema to quote it. */
const numberOf = (word?: string) => (word && /^-?\d+$/.test(word) ? Number(word) : word?.toLowerCase());

function areaOf(text: string) {
  const words = wordsOf(text);
  if (words.length !== 2 && words.length !== 4)
    refuse(msg('“{text}” is no area. Give x, y, a width and a height.', { text: excerpt(text) }));
  const [x, y, width = 1, height = 1] = words.map(numberOf);
  return { x, y, width, height };
}

/** Each form of a goal, and what it makes of the parts in brackets. */
const GOALS: [RegExp, (...parts: string[]) => object][] = [
  [/^dies(?: by (\d+))?$/i, (by) => ({ kind: 'dies', by: numberOf(by) })],
  [/^(survives|lasts) (\d+)$/i, (kind, at) => ({ kind: kind.toLowerCase(), generation: numberOf(at) })],
  [
    /^repeats(?: (\d+))?( now)?$/i,
    (period, now) => ({ kind: 'repeats', period: numberOf(period), fromStart: Boolean(now) }),
  ],
  [/^travels( now)?$/i, (now) => ({ kind: 'travels', fromStart: Boolean(now) })],
  [/^grows$/i, () => ({ kind: 'grows' })],
  [
    /^leaves( only)?(?: (\d+))? (x[spq]\d+_\w+)$/i,
    (only, count, object) => ({ kind: 'leaves', object, count: numberOf(count), only: Boolean(only) }),
  ],
  [
    /^(reaches|avoids) (.+) by (\d+)$/i,
    (kind, area, by) => ({ kind: kind.toLowerCase(), area: areaOf(area), by: numberOf(by) }),
  ],
  [
    /^matches(?: (-?\d+) (-?\d+))? (\S+) at (\d+)$/i,
    (x, y, cells, at) => ({
      kind: 'matches',
      picture: { x: numberOf(x) ?? 0, y: numberOf(y) ?? 0, cells },
      generation: numberOf(at),
      anywhere: !x,
    }),
  ],
  [/^predict (survivors|births)$/i, (only) => ({ kind: 'next', only: only.toLowerCase() })],
  [/^predict (next|ending)$/i, (kind) => ({ kind: kind.toLowerCase() })],
  [/^predict lifespan(?: within (\d+))?$/i, (within) => ({ kind: 'lifespan', tolerance: numberOf(within) })],
];

function goalOf(text: string): object {
  for (const [form, make] of GOALS) {
    const found = form.exec(wordsOf(text).join(' '));
    if (found) return make(...found.slice(1));
  }
  return refuse(
    msg('“{text}” is no goal. Try one like these: {examples}.', {
      text: excerpt(text),
      examples: 'dies, lasts 100, repeats 2, travels, grows, leaves xs4_33, predict ending',
    }),
  );
}

function pieceOf(text: string) {
  const [, count, name = '', cells] = /^(?:(\d+) )?(?:(.*) )?(\S*)$/s.exec(text)!;
  return { name, cells, count: numberOf(count) };
}

/** Throws its refusal. */
export function taskOfKeys(pairs: readonly (readonly [key: string, value: string])[]): Task {
  const all = (key: string) => pairs.flatMap(([name, value]) => (name === key ? [value] : []));
  const listOf = <T>(key: string, read: (text: string) => T) =>
    all(key).length > 0 ? all(key).map(read) : undefined;
  const [hide] = all('hide');
  if (hide !== undefined && hide.toLowerCase() !== 'future')
    refuse(msg('A link can hide only the future, as in hide=future.'));
  const goals = all('goal').map(goalOf);
  const [add, remove, change] = ['add', 'remove', 'change'].map((key) => numberOf(all(key)[0]));
  const [pieces, locked, within] = [
    listOf('piece', pieceOf),
    listOf('lock', areaOf),
    listOf('within', areaOf),
  ];
  const isPrediction = all('goal').some((text) => /^predict/i.test(text));
  const isFree =
    (add ?? remove ?? change ?? pieces) === undefined && !isPrediction && (goals[0] ?? locked ?? within);
  return unwrap(
    parseTask(
      JSON.stringify({
        prompt: all('task')[0] ?? '',
        hints: listOf('hint', String),
        success: all('success')[0],
        goal: goals.length > 1 ? { kind: 'all', goals } : goals[0],
        add,
        remove,
        change: isFree ? 'any' : change,
        pieces,
        locked,
        within,
        hideFuture: hide ? true : undefined,
      }),
    ),
  );
}
