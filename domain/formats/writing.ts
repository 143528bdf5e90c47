import { lowestBit } from '../cells/arithmetic.ts';
import type { CellState } from '../cells/cell.ts';
import { rect } from '../cells/geometry.ts';
import { LEAF_SIDE, leafState, occupiedRow } from '../cells/tree/quadtree.ts';
import { placedLeaves } from '../cells/tree/walk.ts';
import { LIFE } from '../rules/notation.ts';
import { isLiveAndNotDying } from '../rules/rule.ts';
import { msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { turnsOver } from '../world/areas.ts';
import { boardArea, occupiedBox, occupiedCount, treeOf, type World } from '../world/world.ts';
import { MAX_CELLS, MAX_INPUT_BYTES, MAX_INPUT_MIB } from './limits.ts';
import type { About } from './pattern.ts';

/** What starts a line that holds the name, the author or a comment. */
type Tags = readonly [name: string, author: string, comment: string];

export const RLE_TAGS: Tags = ['#N ', '#O ', '#C '];

const oneLine = (text: string) => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trimEnd();

/** No text can break out of its line and be read as cells. */
export function aboutLines(
  { name, author, comments = [] }: About,
  [nameTag, authorTag, commentTag]: Tags,
): string[] {
  const labelled = (tag: string, text = '') => (oneLine(text) ? [tag + oneLine(text)] : []);
  return [
    ...labelled(nameTag, name),
    ...labelled(authorTag, author),
    ...comments.flatMap((comment) => comment.split(/\r\n|[\r\n]/)).map((line) => oneLine(commentTag + line)),
  ];
}

/** For a format that has no rule, which then goes in a comment. Petri reads that back, and takes the first it meets. */
export function notesWithRule({ rule }: World, about: About, tag: string): string[] {
  const comments = about.comments ?? [];
  const needed = rule.notation !== LIFE.notation || comments.some((comment) => /rule|\/S/i.test(comment));
  const tags: Tags = [`${tag}Name: `, `${tag}Author: `, tag];
  return aboutLines(
    { ...about, comments: needed ? [`Rule: ${rule.notation}`, ...comments] : comments },
    tags,
  );
}

interface Run {
  readonly x: bigint;
  length: number;
  readonly state: CellState;
}

const MAX_LEAVES = 2 ** 21;

export const refuseTooLarge = (): never =>
  refuse(
    msg(
      'The pattern is too large to write cell by cell: the limits are {cells} cells and {size} MiB. Use Macrocell.',
      {
        cells: MAX_CELLS,
        size: MAX_INPUT_MIB,
      },
    ),
  );

/** The runs of equal cells that are not dead, in reading order. Empty rows are left out. */
export function* rowsOf(world: World): Generator<{ y: bigint; runs: Run[] }> {
  if (occupiedCount(world) > MAX_CELLS) refuseTooLarge();
  const tree = treeOf(world);
  // A quadtree gives the leaves of any one band from west to east.
  const bands = new Map<bigint, { leaf: number; x: bigint }[]>();
  let count = 0;
  for (const placed of placedLeaves(tree)) {
    count++;
    if (count > MAX_LEAVES) refuseTooLarge();
    const band = bands.get(placed.y);
    if (band) band.push(placed);
    else bands.set(placed.y, [placed]);
  }
  for (const [top, band] of [...bands].sort(([a], [b]) => (a < b ? -1 : 1))) {
    for (let row = 0; row < LEAF_SIDE; row++) {
      const runs: Run[] = [];
      for (const { leaf, x } of band) {
        let last = runs.at(-1);
        let end = last && last.x + BigInt(last.length) === x ? 0 : -1;
        for (let bits = occupiedRow(tree, leaf, row); bits; bits &= bits - 1) {
          const column = lowestBit(bits);
          const state = leafState(tree, leaf, column, row);
          if (column === end && last?.state === state) last.length++;
          else {
            last = { x: x + BigInt(column), length: 1, state };
            runs.push(last);
          }
          end = column + 1;
        }
      }
      if (runs.length > 0) yield { y: top + BigInt(row), runs };
    }
  }
}

/** A line for each row of a finite board, or of the box round the cells, with a character for each cell. */
export function pictureOf(world: World, dead: string, live: string): string[] {
  const box = boardArea(world) ?? occupiedBox(world) ?? rect(0, 0, 1, 1);
  // The picture opens with its corner at 0,0, so triangles may need an empty column to point as they do.
  const area = turnsOver(world.rule, box) ? { ...box, x: box.x - 1n, width: box.width + 1n } : box;
  if ((area.width + 1n) * area.height > MAX_INPUT_BYTES) refuseTooLarge();
  const width = Number(area.width);
  const lines = Array<string>(Number(area.height)).fill(dead.repeat(width));
  for (const { y, runs } of rowsOf(world)) {
    const marks = new Uint8Array(width).fill(dead.charCodeAt(0));
    for (const { x, length, state } of runs) {
      const start = Number(x - area.x);
      if (isLiveAndNotDying(world.rule, state)) marks.fill(live.charCodeAt(0), start, start + length);
    }
    lines[Number(y - area.y)] = new TextDecoder().decode(marks);
  }
  return lines;
}

/** Joins lines into a file, unless it would be too large to read back. */
export function fileOf(...parts: Iterable<string>[]): string {
  const lines: string[] = [];
  let size = 0;
  for (const part of parts) {
    for (const line of part) {
      size += line.length + 1;
      if (size > MAX_INPUT_BYTES) refuseTooLarge();
      lines.push(line);
    }
  }
  return `${lines.join('\n')}\n`;
}
