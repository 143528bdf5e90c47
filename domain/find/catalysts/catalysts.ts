// Catalysts: small still lifes that change a reaction's course, and recover.
import { ALIVE } from '../../cells/cell.ts';
import { point, sum, type Point, type Rect } from '../../cells/geometry.ts';
import { treeState } from '../../cells/tree/quadtree.ts';
import { advance } from '../../engine/advance.ts';
import { outcomeOf, type Outcome } from '../../fate/collisions/outcome.ts';
import { yielding } from '../../fate/work.ts';
import { STILL_LIFES } from '../../patterns/entries/still-lifes.ts';
import { worldOfEntry } from '../../patterns/opening.ts';
import type { Rule } from '../../rules/rule.ts';
import { setCells } from '../../world/edit.ts';
import { PLANE } from '../../world/topology.ts';
import { emptyWorld, liveCells, sameCells, treeOf, type World } from '../../world/world.ts';
import { worldOfPhase, type Phase } from '../answer.ts';
import { APART, regionOf, selectedRegion, widened } from '../sat/region.ts';
import { turned, TURNS } from '../symmetry.ts';
import { CATALYST_LIMITS, Trials, type Recovery } from './trial.ts';

export interface Catalyst extends Recovery, Outcome {
  /** The library's name for the still life. */
  readonly name: string;
  readonly cells: readonly Point[];
  /** The reaction and the still life, on the plane. The outcome is of this. */
  readonly setup: World;
  /** Whether it is still there when all has settled. */
  readonly lasts: boolean;
}

/** What a search yields between its trials. */
export interface CatalystProgress {
  /** From 0 to 1. */
  readonly done: number;
  readonly catalyst?: Catalyst;
}

const LARGEST = 7;
/** A reaction that takes more work than this is listed as unknown, so that it does not hold up the others. */
const EFFORT = 1 / 16;

function inCorner(cells: Phase): Phase {
  const [left, top] = [Math.min(...cells.map(({ x }) => x)), Math.min(...cells.map(({ y }) => y))];
  return cells.map(({ x, y }) => ({ x: x - left, y: y - top })).sort((a, b) => a.y - b.y || a.x - b.x);
}

/** The library's small still lifes in each of their orientations, if they are still under this rule. */
function stillLifesUnder(rule: Rule): { name: string; shape: Phase }[] {
  return STILL_LIFES.flatMap((entry) => {
    const cells = Array.from(liveCells(worldOfEntry(entry)), ({ x, y }) => ({ x: Number(x), y: Number(y) }));
    const shapes = TURNS.map((turn) => inCorner(cells.map((cell) => turned(turn, cell))));
    const isStill = (world: World) => sameCells(advance(world, 1n), world);
    return [...new Map(shapes.map((shape) => [JSON.stringify(shape), shape])).values()]
      .filter((shape) => shape.length <= LARGEST && isStill(worldOfPhase(rule, shape)))
      .map((shape) => ({ name: entry.name, shape }));
  });
}

const cellsWithin = (cells: readonly Point[], margin: number) => [
  ...widened(PLANE, regionOf(cells), margin).values(),
];

/** Whether a world has these cells, and none that touches them. */
function hasAlone(world: World, cells: readonly Point[]): boolean {
  const isAlive = (cell: Point) => treeState(treeOf(world), cell) === ALIVE;
  return cells.every(isAlive) && cellsWithin(cells, 1).filter(isAlive).length === cells.length;
}

/**
 * Tries each small still life at each place that the live cells of an area reach, running by themselves on the plane.
 * Of the places at which one kind leaves the same objects, only the earliest is given.
 */
export function* searchCatalysts(board: World, area: Rect): Generator<CatalystProgress, void> {
  const reaction = setCells(emptyWorld(board.rule, PLANE), selectedRegion(board, area).values());
  const trials = new Trials(reaction);
  const boardCells = treeOf(board);
  const places = stillLifesUnder(board.rule)
    .flatMap((stillLife) =>
      Array.from(trials.placesFor(stillLife.shape), (place) => ({ ...stillLife, place })),
    )
    .sort((a, b) => a.place.reached - b.place.reached);
  const seen = new Set<string>();

  for (const [i, { name, shape, place }] of places.entries()) {
    const done = i / places.length;
    yield { done };
    const placed = shape.map(({ x, y }) => ({ x: x + place.x, y: y + place.y }));
    const recovery = trials.recoveryOf(placed, place.reached);
    if (!recovery) continue;
    const cells = placed.map(({ x, y }) => sum(trials.area, point(x, y)));
    if (cellsWithin(cells, APART).some((cell) => treeState(boardCells, cell))) continue;

    const setup = setCells(reaction, cells);
    if (!hasAlone(advance(setup, recovery.recovered + CATALYST_LIMITS.rest), cells)) {
      throw new Error('A catalyst that was found does not recover.');
    }
    const outcome = yield* yielding({ done }, outcomeOf(setup, EFFORT));
    const lasts = hasAlone({ ...setup, tree: outcome.ash }, cells);
    const objects = outcome.objects.map(({ apgcode, count }) => `${count} ${apgcode}`).sort();
    const key = [name, lasts, outcome.verdict.kind, ...objects].join();
    if (seen.has(key)) continue;
    seen.add(key);
    yield { done, catalyst: { ...recovery, ...outcome, name, cells, setup, lasts } };
  }
}
