import { excerpt, msg } from '../../text/message.ts';
import { attempt, refuse, type Result } from '../../text/problem.ts';
import {
  checkLoop,
  checkMarks,
  checkView,
  refuseLoop,
  refuseMarkKind,
  refuseView,
  within,
} from './checks.ts';
import type { BoardView, Direction, Mark, Velocity } from './direction.ts';

// The text forms of the props, for attributes, addresses and comments. docs/directing.md states them.

/** A text in any quotation marks that a blog's editor may have put there, the end of a mark, or a word. */
const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|“[^”]*”|‘[^’]*’|[;\n]|[^\s,;]+/gsu;
const QUOTED = /^(?:".*"|'.*'|“.*”|‘.*’)$/su;
const NUMBER = /^([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)(?:\/([1-9]\d{0,8}))?$/i;

const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];

export const unquoted = (token: string): string =>
  token
    .slice(1, -1)
    .replace(/\\(["'\\]|n|u[\da-f]{4})/g, (whole, letter: string) =>
      /^[nu]/.test(letter) ? (JSON.parse(`"${whole}"`) as string) : letter,
    );

const quoted = (text: string) => `"${text.replace(/["\\]/g, '\\$&').replace(/\r\n?|\n/g, '\\n')}"`;

/** A number such as `-2`, `0.25` or `1/3`, as its numerator and denominator. */
export function fractionOf(word = ''): [number, number] | undefined {
  const [, above, below = '1'] = NUMBER.exec(word.replace('−', '-')) ?? [];
  return above === undefined ? undefined : [Number(above), Number(below)];
}

/** A word that is no number is kept, for the check to quote it. */
function numberOf(word = ''): number | string {
  const fraction = fractionOf(word);
  return fraction ? fraction[0] / fraction[1] : word;
}

/** From cells a generation along each axis. Fractions stay exact, so that a ship never drifts. */
export function velocityOf(across?: string, down?: string): Velocity | undefined {
  const [x, y] = [fractionOf(across), fractionOf(down)];
  if (!x || !y) return undefined;
  const period = x[1] % y[1] === 0 ? x[1] : y[1] % x[1] === 0 ? y[1] : x[1] * y[1];
  return { dx: x[0] * (period / x[1]), dy: y[0] * (period / y[1]), ...(period > 1 && { period }) };
}

const takeNumbers = (words: string[], names: readonly string[]) =>
  Object.fromEntries(names.map((name) => [name, numberOf(words.shift())]));

/** Reads what may follow the numbers, in any order. */
function optionsIn(words: string[]): Record<string, unknown> {
  const fields: Record<string, unknown> = {};
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const name = word.toLowerCase();
    if (QUOTED.test(word) && !('text' in fields)) fields.text = unquoted(word);
    else if (['from', 'to', 'stop'].includes(name)) fields[name] = numberOf(words.shift());
    else if (name === 'velocity') {
      fields.velocity =
        velocityOf(words.shift(), words.shift()) ??
        refuse(msg('A velocity is two numbers of cells a generation, as in “velocity 1/4 -1/4”.'));
    } else
      refuse(msg('“{text}” was not expected here. Put text in quotation marks.', { text: excerpt(word) }));
  }
  return fields;
}

const isJson = (text: string) => /^\s*[[{]/.test(text);

export function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse(msg('This is not valid JSON: {cause}', { cause: (error as Error).message }));
  }
}

const wordsOf = (text: string) => tokensOf(text.toLowerCase().replaceAll('\n', ' '));

function viewIn(text: string): unknown {
  const words = wordsOf(text);
  if (words.length === 1) return words[0];
  if (words[0] === 'velocity' && words.length === 3) return optionsIn(words).velocity;
  if (!fractionOf(words[0])) refuseView(text);
  return { ...takeNumbers(words, ['x', 'y', 'width', 'height']), ...optionsIn(words) };
}

function loopIn(text: string): unknown {
  const words = wordsOf(text.replace(/(?<=\d)\s*(?:\.{2,3}|[-–…]|\s(?=\d))\s*/, ' to '));
  if (words.length === 1) return numberOf(words[0]);
  if (fractionOf(words[0])) words.unshift(words[1] === 'to' ? 'from' : 'to');
  return ['from', 'to', 'stop'].includes(words[0]!) ? optionsIn(words) : refuseLoop(text);
}

const MARK_NUMBERS = new Map([
  ['label', ['x', 'y']],
  ['box', ['x', 'y', 'width', 'height']],
  ['arrow', ['x', 'y', 'toX', 'toY']],
]);

function marksIn(text: string): unknown[] {
  const lines: string[][] = [[]];
  for (const token of tokensOf(text)) {
    if (token === ';' || token === '\n') lines.push([]);
    else lines.at(-1)!.push(token);
  }
  return lines
    .filter((words) => words.length > 0)
    .map(([first = '', ...words], index) =>
      within(`marks[${index}]`, () => {
        const kind = first.toLowerCase();
        return {
          kind,
          ...takeNumbers(words, MARK_NUMBERS.get(kind) ?? refuseMarkKind(first)),
          ...optionsIn(words),
        };
      }),
    );
}

/** @example parseView('-2 -2 40 20') */
export const parseView = (text: string): Result<BoardView<number>> =>
  attempt(() => within('view', () => checkView(isJson(text) ? fromJson(text) : viewIn(text))));

/** @example parseLoop('30 to 60') */
export const parseLoop = (text: string): Result<NonNullable<Direction['loop']>> =>
  attempt(() => within('loop', () => checkLoop(isJson(text) ? fromJson(text) : loopIn(text))));

/** @example parseMarks('box 0 4 2 2 "Block"; label 20 12 "Glider" from 15 velocity 1/4 1/4') */
export const parseMarks = (text: string): Result<Mark<number>[]> =>
  attempt(() => checkMarks(isJson(text) ? within('marks', () => fromJson(text)) : marksIn(text)));

/** @example parseAreas('3 4; 0 0 10 2') */
export const parseAreas = (text: string): unknown =>
  isJson(text)
    ? fromJson(text)
    : text
        .split(/[;\n]/)
        .map(wordsOf)
        .filter((words) => words.length > 0)
        .map((words) => ({
          ...takeNumbers(words, words.length > 2 ? ['x', 'y', 'width', 'height'] : ['x', 'y']),
          ...optionsIn(words),
        }));

function velocityWords(velocity?: Velocity): string[] {
  if (!velocity) return [];
  const { dx, dy, period = 1 } = velocity;
  return ['velocity', ...[dx, dy].map((cells) => (cells && period > 1 ? `${cells}/${period}` : `${cells}`))];
}

const named = (name: string, value?: number) => (value === undefined ? [] : [name, value]);

export function writeView(view: BoardView<number>): string {
  if (typeof view === 'string') return view;
  if ('dx' in view) return velocityWords(view).join(' ');
  return [view.x, view.y, view.width, view.height, ...velocityWords(view.velocity)].join(' ');
}

export function writeLoop(loop: NonNullable<Direction['loop']>): string {
  if (loop === 'period') return loop;
  const { from, to, stop } = loop;
  const range = to === undefined ? named('from', from) : from ? [from, 'to', to] : [to];
  return [...range, ...named('stop', stop)].join(' ');
}

export function writeMark(mark: Mark<number>): string {
  const { kind, x, y, text, from, to, velocity } = mark;
  const shape = kind === 'box' ? [mark.width, mark.height] : kind === 'arrow' ? [mark.toX, mark.toY] : [];
  const words = text === undefined ? [] : [quoted(text)];
  return [
    kind,
    x,
    y,
    ...shape,
    ...words,
    ...named('from', from),
    ...named('to', to),
    ...velocityWords(velocity),
  ].join(' ');
}

export const writeMarks = (marks: readonly Mark<number>[], separator = '; '): string =>
  marks.map(writeMark).join(separator);
