// Cells to add to a drawing so that it is a still life or an oscillator.
import { ALIVE } from '../cells/cell.ts';
import type { Point, Rect } from '../cells/geometry.ts';
import { advance } from '../engine/advance.ts';
import { msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { setCells } from '../world/edit.ts';
import { cellAt, emptyWorld, sameCells, type World } from '../world/world.ts';
import { findableRule } from './problem.ts';
import { addGeneration, layerOf, solutions, type Layer } from './sat/layers.ts';
import { APART, MOST_CELLS, selectedRegion, widened, type Region } from './sat/region.ts';
import { openSolver, TRUE, type Solver } from './sat/solver.ts';

/** Where the search stands. */
export interface StableSearch {
  readonly result: 'found' | 'none' | 'unknown';
  /** No added cell is further than this from a drawn one. */
  readonly margin: number;
  readonly added?: readonly Point[];
  /** The drawn cells and the added ones, without the rest of the board. */
  readonly completed?: World;
}

const MARGINS = [3, 6];
/** Proving that no smaller answer exists can take hours, and nobody asked for that. */
const SLICES_TO_SHRINK = 4;

/** The cells that may be alive: those near the drawing that keep apart from the rest of the board. */
function roomFor(world: World, drawn: Region, margin: number): Region {
  const { topology } = world;
  const near = widened(topology, drawn, margin);
  const around = widened(topology, near, APART);
  if (around.size > MOST_CELLS)
    refuse(msg('These cells are too spread out to search round. Select fewer of them.'));
  const others = [...around].filter(
    ([key, { x, y }]) => !drawn.has(key) && cellAt(world, x, y).state === ALIVE,
  );
  const taken = widened(topology, new Map(others), APART);
  return new Map([...near].filter(([key]) => drawn.has(key) || !taken.has(key)));
}

/** Requires each layer to follow from the one before it, and the first from the last. */
function* addCycle(solver: Solver, world: World, room: Region, layers: readonly Layer[]): Generator<void> {
  const ruled = widened(world.topology, room, 1);
  for (const [i, layer] of layers.entries())
    yield* addGeneration(solver, world, ruled, layers.at(i - 1)!, layer);
}

/**
 * Keeps the live cells of an area, and adds as few as it can. Yields where it stands, last of all its result. The period
 * is 1 or a prime, so that any cell that changes has the full period.
 */
export async function* searchStable(
  world: World,
  area: Rect,
  period = 1,
): AsyncGenerator<StableSearch, void> {
  findableRule(world.rule);
  const drawn = selectedRegion(world, area);

  for (const margin of MARGINS) {
    const room = roomFor(world, drawn, margin);
    const solver = await openSolver();
    const layer = layerOf(room, (key) => (drawn.has(key) ? TRUE : solver.variable()));
    const free = new Map([...room].filter(([key]) => !drawn.has(key)));
    const later = Array.from({ length: period - 1 }, () => layerOf(room, () => solver.variable()));
    // A drawn cell must change, or any still life with a blinker beside it would do.
    if (period > 1) solver.add(later.flatMap((cells) => Array.from(drawn.keys(), (key) => -cells.get(key)!)));
    const clauses = addCycle(solver, world, room, [layer, ...later]);
    let state: StableSearch = { result: 'unknown', margin };
    for (const { cells: added, end } of solutions(solver, clauses, free, layer, SLICES_TO_SHRINK)) {
      if (added && added !== state.added) {
        const completed = setCells(emptyWorld(world.rule, world.topology), [...drawn.values(), ...added]);
        if (!sameCells(advance(completed, BigInt(period)), completed))
          throw new Error('A pattern that was completed does not repeat.');
        state = { result: 'found', margin, added, completed };
      }
      yield state;
      if (end && (added || end === 'stopped')) return;
    }
  }
  yield { result: 'none', margin: MARGINS.at(-1)! };
}
