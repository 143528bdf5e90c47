import type { Pattern, ReadOptions } from '../domain/formats/pattern.ts';
import { Notes } from '../domain/formats/readers/notes.ts';
import { setCells } from '../domain/life/edit.ts';
import { bornFromNothing } from '../domain/life/rule.ts';
import { ruleAndTopologyOf } from '../domain/life/rules/notation.ts';
import { PLANE, type Topology } from '../domain/life/topology.ts';
import { emptyWorld } from '../domain/life/world.ts';
import { attempt } from '../domain/text/problem.ts';

const MOST_CHARACTERS = 2 ** 16;
const MOST_CELLS = 20_000;

/** Comment lines, then a header with cells below it, or one line of cells that has none. */
const PLAIN_RLE =
  /^\s*((?:#(?:[CNO]|CXRLE) [^\p{C}\p{Zl}\p{Zp}]*[\r\n]\s*)*)(?:x ?= ?(\d+), ?y ?= ?(\d+)(?:, ?rule ?= ?([\w/+-]+(?::[TP]\d+,\d+)?))? *[\r\n]\s*|(?=[\d$]*[bo][\dbo$]*!))((?:(?:[1-9]\d{0,5})?[bo$]\s*)*)!\s*$/u;

export type Reader = (options: ReadOptions) => Omit<Pattern, 'format' | 'declaresRule'>;

function cellsOf(runs: string): { x: number; y: number }[] | null {
  const cells = [];
  let [x, y] = [0, 0];
  for (const [, digits, mark] of runs.matchAll(/(\d*)([bo$])/g)) {
    const count = Number(digits || 1);
    if (mark === '$') [x, y] = [0, y + count];
    else if (mark === 'b') x += count;
    else if (cells.length + count > MOST_CELLS) return null;
    else for (const end = x + count; x < end; x++) cells.push({ x, y });
  }
  return cells;
}

/**
 * Nearly every embedded pattern is small, tidy, two-state RLE, and the forgiving reader would be a tenth of a
 * board's download. This gives what `readPattern` would for such text, and null for any other. Its reader throws
 * a refusal for options that do not suit, and leaves the best wording of that to `readPattern` too.
 */
export function plainRleReader(text: string): Reader | null {
  const match = text.length <= MOST_CHARACTERS && PLAIN_RLE.exec(text);
  if (!match) return null;
  const [, comments, width = Infinity, height = Infinity, notation, runs] = match;
  const notes = new Notes();
  for (const line of comments!.match(/#.*\S/g) ?? []) notes.add({ text: line, at: 0 });
  const own = attempt(() => ruleAndTopologyOf(notation ?? notes.rule?.text ?? 'B3/S23'));
  const [, left, top] = /^(-?\d{1,9}),(-?\d{1,9})$/.exec(notes.position?.text ?? '0,0') ?? [];
  const cells = cellsOf(runs!);
  const isWhole = (board: Topology) =>
    board.kind !== 'plane' && !notes.position && board.width === +width && board.height === +height;
  if (!own.ok || !top || notes.generation || !cells?.every(({ x, y }) => x < +width && y < +height))
    return null;
  if (own.value.topology ? !isWhole(own.value.topology) : bornFromNothing(own.value.rule)) return null;

  return ({ rule = own.value.rule, topology = own.value.topology ?? PLANE }) => {
    const centring = (axis: 'x' | 'y', side: number) => {
      const along = cells.map((cell) => cell[axis]);
      const least = Math.min(...along);
      return ((side - (Math.max(...along) - least + 1)) >> 1) - least;
    };
    const [right, down] =
      topology.kind === 'plane' || isWhole(topology)
        ? [Number(left), Number(top)]
        : [centring('x', topology.width), centring('y', topology.height)];
    const placed = cells.map(({ x, y }) => ({ x: x + right, y: y + down }));
    const { name, author, comments } = notes;
    return { world: setCells(emptyWorld(rule, topology), placed), name, author, comments, notices: [] };
  };
}
