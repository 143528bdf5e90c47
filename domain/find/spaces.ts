// From a problem to the spaces that the methods search, one after another.
import type { SmallPoint } from '../cells/geometry.ts';
import { METHODS } from './methods.ts';
import {
  allowsSymmetry,
  FIND_LIMITS,
  findableRule,
  isOrthogonal,
  savingsFor,
  type FindProblem,
  type Space,
} from './problem.ts';
import { DIAGONAL, turnedTable, turnsOfTable, type BoxSymmetry } from './symmetry.ts';

/** Where answers are looked for, in the terms of the problem. */
export interface FindBox {
  readonly width: number;
  /** Absent for a ship of any length. */
  readonly height?: number;
  readonly symmetry?: BoxSymmetry;
}

/** Methods see a ship that moves left or right with x and y swapped. */
const isSideways = ({ dx, dy }: FindProblem) => dx !== 0 && dy === 0;

const SWAPPED: Partial<Record<BoxSymmetry, BoxSymmetry>> = {
  'top-bottom': 'left-right',
  'glide-top-bottom': 'glide-left-right',
};

/** Takes cells from a problem's terms to its space's, or back. */
export const swappedFor = <Cell extends SmallPoint>(
  problem: FindProblem,
  cells: readonly Cell[],
): readonly Cell[] =>
  isSideways(problem) ? cells.map((cell) => ({ ...cell, x: cell.y, y: cell.x })) : cells;

export function spaceOf(problem: FindProblem, { width, height, symmetry }: FindBox): Space {
  const { period, dx, dy, seed, smallest } = problem;
  const rule = findableRule(problem.rule);
  // A method must know from the start that a limit will come, since the phases of an answer are then not alike.
  const maxCells = problem.maxCells ?? (smallest ? FIND_LIMITS.cells : undefined);
  const known = swappedFor(problem, problem.known ?? []);
  const space = { rule, period, dx, dy, width, height, symmetry, maxCells, known, seed };
  if (!isSideways(problem)) return space;
  return {
    ...space,
    ...(height !== undefined && { width: height, height: width }),
    rule: turnsOfTable(rule.table).includes(DIAGONAL)
      ? rule
      : { notation: `${rule.notation} swapped`, states: 2, table: turnedTable(rule.table, DIAGONAL) },
    dx: 0,
    dy: dx,
    symmetry: symmetry && SWAPPED[symmetry],
  };
}

/** Ever harder boxes. A checkpoint holds a box and not its number, so this order may change. */
function widening(problem: FindProblem): FindBox[] {
  const anyLength = isOrthogonal(problem);
  const boxes = savingsFor(problem).flatMap(([symmetry, saving]) =>
    Array.from({ length: FIND_LIMITS.width }, (_, i) => {
      const width = i + 1;
      const strip = { width, symmetry };
      const isStrip = anyLength && METHODS.some((method) => method.fitness(spaceOf(problem, strip)) > 0);
      return {
        box: isStrip ? strip : { ...strip, height: width },
        size: (anyLength ? width : width ** 2) / saving,
      };
    }).filter(({ box }) => box.width > 1 && (!symmetry || allowsSymmetry({ ...problem, ...box }, symmetry))),
  );
  return boxes.sort((a, b) => a.size - b.size).map(({ box }) => box);
}

/** The box to search after this one, or the first. Undefined if there is none. */
export function nextBox(problem: FindProblem, after?: FindBox): FindBox | undefined {
  const { width, height, symmetry } = problem;
  if (width !== undefined) return after ? undefined : { width, height, symmetry };
  const boxes = widening(problem);
  return boxes[1 + boxes.findIndex((box) => box.width === after?.width && box.symmetry === after.symmetry)];
}
