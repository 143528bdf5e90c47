import type { Pattern, ReadOptions } from '../../domain/formats/pattern.ts';
import { setCells } from '../../domain/world/edit.ts';
import { bornFromNothing } from '../../domain/rules/rule.ts';
import { ruleAndTopologyOf } from '../../domain/world/rule-string.ts';
import { PLANE, type Topology } from '../../domain/world/topology.ts';
import { emptyWorld } from '../../domain/world/world.ts';
import { attempt } from '../../domain/text/problem.ts';

const MOST_CHARACTERS = 2 ** 16;
const MOST_CELLS = 20_000;

const POSITION = /(?:#CXRLE Pos=(?<left>-?\d{1,9}),(?<top>-?\d{1,9})[\r\n]\s*)?/.source;
const CREDIT = /(?:#N (?<name>\S.*)[\r\n]\s*)?(?:#O (?<author>\S.*)[\r\n]\s*)?/.source;
const NOTES = /(?<notes>(?:#C \S.*[\r\n]\s*)*)/.source;
const SIZE = /x ?= ?(?<width>\d+), ?y ?= ?(?<height>\d+)/.source;
const RULE = /(?:, ?rule ?= ?(?<notation>[\w/+-]+(?::[TP]\d+,\d+)?))? *[\r\n]\s*/.source;
/** Without a header, the cells must be on one line. */
const ONE_LINE_AHEAD = /(?=[\d$]*[bo][\dbo$]*!)/.source;
const RUNS = /(?<runs>(?:(?:[1-9]\d{0,5})?[bo$]\s*)*)!/.source;
const PLAIN_RLE = new RegExp(
  `^\\s*${POSITION}${CREDIT}${NOTES}(?:${SIZE}${RULE}|${ONE_LINE_AHEAD})${RUNS}\\s*$`,
);

/** A comment that says more than it seems to, or a character that would be tidied away. */
const NOT_PLAIN = /#C (?:name|author|rule|B\d*\/S)|[^\P{C}\t\r\n]/iu;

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
  const parts = text.length <= MOST_CHARACTERS && !NOT_PLAIN.test(text) && PLAIN_RLE.exec(text)?.groups;
  // Where the header has no rule, a comment may name one.
  if (!parts || (!parts.notation && text.includes('#'))) return null;
  const { left = 0, top = 0, width = Infinity, height = Infinity, notation = 'B3/S23', notes, runs } = parts;
  const own = attempt(() => ruleAndTopologyOf(notation));
  const cells = cellsOf(runs!);
  const isWhole = (board: Topology) =>
    board.kind !== 'plane' && !parts.left && board.width === +width && board.height === +height;
  if (!own.ok || !cells?.every(({ x, y }) => x < +width && y < +height)) return null;
  if (own.value.topology ? !isWhole(own.value.topology) : bornFromNothing(own.value.rule)) return null;

  return ({ rule = own.value.rule, topology = own.value.topology ?? PLANE }) => {
    const centring = (axis: 'x' | 'y', side: number) => {
      const along = cells.map((cell) => cell[axis]);
      const least = Math.min(...along);
      return ((side - (Math.max(...along) - least + 1)) >> 1) - least;
    };
    const [right, down] =
      topology.kind === 'plane' || isWhole(topology)
        ? [+left, +top]
        : [centring('x', topology.width), centring('y', topology.height)];
    const placed = cells.map(({ x, y }) => ({ x: x + right, y: y + down }));
    return {
      world: setCells(emptyWorld(rule, topology), placed),
      name: parts.name?.trim(),
      author: parts.author?.trim(),
      comments: notes!.match(/(?<=#C ).*\S/g) ?? [],
      notices: [],
    };
  };
}
