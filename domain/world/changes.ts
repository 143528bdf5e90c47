// A few edits of a large board, as a list of cells.
import { lowestBit } from '../cells/arithmetic.ts';
import type { CellState } from '../cells/cell.ts';
import { gridState, type Grid } from '../cells/grid.ts';
import { sameRule } from '../rules/rule.ts';
import { setCells } from './edit.ts';
import { sameTopology } from './topology.ts';
import { isPlane, type World } from './world.ts';

type Change = readonly [x: number, y: number, state: CellState];

/** Where two share a position, the later one stands. */
export type Changes = readonly Change[];

/** The first word from `at` in which they differ, or else `end`. */
function nextDifference(a: Uint32Array, b: Uint32Array, at: number, end: number): number {
  while (at < end && a[at] === b[at]) at++;
  return at;
}

function changedCells(from: Grid, to: Grid, most: number): Changes | undefined {
  const { width, height, depth, stride, words } = to;
  const found = new Map<number, Change>();
  for (let row = 0; row < height * depth; row++) {
    const y = row % height;
    const end = (row + 1) * stride;
    for (let at = nextDifference(from.words, words, row * stride, end); at < end; at++) {
      for (let bits = from.words[at]! ^ words[at]!; bits; bits &= bits - 1) {
        const x = (at % stride) * 32 + lowestBit(bits);
        found.set(y * width + x, [x, y, gridState(to, x, y)]);
      }
    }
    if (found.size > most) return undefined;
  }
  return [...found.values()];
}

/** Undefined if more than `most` cells differ, or anything but cells does, and on the plane. */
export function changesBetween(from: World, to: World, most: number): Changes | undefined {
  if (isPlane(from) || isPlane(to) || from.generation !== to.generation) return undefined;
  if (!sameRule(from.rule, to.rule) || !sameTopology(from.topology, to.topology)) return undefined;
  return changedCells(from.grid, to.grid, most);
}

/** Refuses a cell that is off the board, or a state that the rule lacks. */
export function withChanges(world: World, changes: Changes): World {
  const latest = [...new Map(changes.map(([x, y, state]) => [`${x},${y}`, { x, y, state }])).values()];
  let changed = world;
  for (const state of new Set(latest.map((cell) => cell.state))) {
    const cells = latest.filter((cell) => cell.state === state);
    changed = setCells(changed, cells, state);
  }
  return changed;
}
