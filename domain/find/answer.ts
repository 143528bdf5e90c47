// No method is believed: what it offers is run forward by the engine, and held to the whole problem.
import { ALIVE } from '../cells/cell.ts';
import type { SmallPoint } from '../cells/geometry.ts';
import { treeFromPositions } from '../cells/tree/convert.ts';
import { advance } from '../engine/advance.ts';
import type { Rule } from '../rules/rule.ts';
import { PLANE } from '../world/topology.ts';
import { liveCells, worldOfTree, type World } from '../world/world.ts';
import { likenessesOf, type Space } from './problem.ts';
import { turned, turnsOfTable } from './symmetry.ts';

/** The live cells of one generation. */
export type Phase = readonly SmallPoint[];

export const worldOfPhase = (rule: Rule, cells: Phase): World =>
  worldOfTree(rule, PLANE, treeFromPositions(cells, ALIVE, 1));

/** Generations 0 to the period, both included. */
function phasesOf({ rule, period }: Space, cells: Phase): Phase[] {
  const phases = [cells];
  for (let world = worldOfPhase(rule, cells); phases.length <= period;) {
    world = advance(world, 1n);
    phases.push(Array.from(liveCells(world), ({ x, y }) => ({ x: Number(x), y: Number(y) })));
  }
  return phases;
}

const keyOf = ({ x, y }: SmallPoint) => `${x},${y}`;
const spelling = (cells: Phase) => cells.map(keyOf).sort().join(' ');
const moved = (cells: Phase, dx: number, dy: number) => cells.map(({ x, y }) => ({ x: x + dx, y: y + dy }));

function spellingAnywhere(cells: Phase): string {
  const least = (axis: 'x' | 'y') => cells.reduce((low, cell) => Math.min(low, cell[axis]), Infinity);
  return spelling(moved(cells, -least('x'), -least('y')));
}

/** False for a blinker beside a pulsar, which has period 6 though none of its cells has. */
function hasCellOfFullPeriod(phases: readonly Phase[]): boolean {
  const sets = phases.map((phase) => new Set(phase.map(keyOf)));
  return [...new Set(phases.flat().map(keyOf))].some((cell) => {
    const history = sets.map((set) => Number(set.has(cell))).join('');
    return (history + history).indexOf(history, 1) === history.length;
  });
}

/** Whether these cells, as generation 0, are an answer. */
export function isAnswer(space: Space, cells: Phase): boolean {
  const { period, dx, dy, width, height, maxCells = Infinity } = space;
  if (cells.length === 0 || cells.length > maxCells) return false;
  const all = phasesOf(space, cells);
  const phases = all.slice(0, period);
  const shape = spellingAnywhere(cells);
  const inBox = ({ x, y }: SmallPoint) => x >= 0 && x < width && (!height || (y >= 0 && y < height));
  return (
    spelling(all[period]!) === spelling(moved(cells, dx, dy)) &&
    phases.every((phase, i) => phase.every(inBox) && (i === 0 || spellingAnywhere(phase) !== shape)) &&
    (dx !== 0 || dy !== 0 || hasCellOfFullPeriod(phases)) &&
    likenessesOf(space).every(
      ({ generations, imageOf }) => spelling(cells.map(imageOf)) === spelling(all[generations]!),
    ) &&
    space.known.every(
      ({ x, y, generation, alive }) =>
        phases[generation]!.some((cell) => cell.x === x && cell.y === y) === alive,
    )
  );
}

/**
 * Equal for answers that are not distinct: one is a phase of the other, moved or turned. Known cells fix a place and
 * a phase, so with them every answer is distinct.
 */
export function identityOf(space: Space, cells: Phase): string {
  if (space.known.length > 0) return spelling(cells);
  const spellings = phasesOf(space, cells).flatMap((phase) =>
    turnsOfTable(space.rule.table).map((turn) => spellingAnywhere(phase.map((cell) => turned(turn, cell)))),
  );
  return spellings.reduce((least, other) => (other < least ? other : least));
}
