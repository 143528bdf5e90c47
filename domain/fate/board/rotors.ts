import { floorModulo, lcm, lowestBit } from '../../cells/arithmetic.ts';
import { draftOf, gridState, occupiedWords, sameGrid, writeState, type Grid } from '../../cells/grid.ts';
import { behaviourOf } from '../../rules/rule.ts';
import type { FiniteWorld } from '../../world/world.ts';
import { firstInCycle, proved } from '../cycle.ts';
import type { Search } from '../search.ts';
import type { Stable } from '../verdict.ts';
import type { Work } from '../work.ts';

/** Cells that change, close enough to act on one another, as y × width + x. */
type Rotor = number[];

// These bound the memory, whatever the effort.
const MOST_WORDS = 2 ** 23;
const LONGEST_HISTORY = 4096;
/** Places looked at round the changing cells: 2^18 such cells, at a reach of one. */
const MOST_LOOKUPS = 25 * 2 ** 18;
const SHORTEST_HISTORY = 32;

function changingCells({ width, stride }: Grid, changed: Uint32Array, most: number): Set<number> | null {
  const cells = new Set<number>();
  for (let i = 0; i < changed.length && cells.size <= most; i++) {
    const first = Math.floor(i / stride) * width + (i % stride) * 32;
    for (let bits = changed[i]!; bits; bits &= bits - 1) cells.add(first + lowestBit(bits));
  }
  return cells.size <= most ? cells : null;
}

/**
 * Takes out of the set all the cells that are linked to `seed` by steps of up to `distance`.
 * It wraps as a torus does: looking across walls too can only make a rotor larger than it need be.
 */
function* takeRotor(
  cells: Set<number>,
  seed: number,
  distance: number,
  { width, height }: Grid,
): Work<Rotor> {
  const rotor = [seed];
  cells.delete(seed);
  for (const [i, cell] of rotor.entries()) {
    for (let dy = -distance; dy <= distance; dy++) {
      const row = ((Math.floor(cell / width) + dy + distance * height) % height) * width;
      for (let dx = -distance; dx <= distance; dx++) {
        const near = row + (((cell % width) + dx + distance * width) % width);
        if (cells.delete(near)) rotor.push(near);
      }
    }
    if (i % 8192 === 8191) yield;
  }
  return rotor;
}

const stateOf = (grid: Grid, cell: number) =>
  gridState(grid, cell % grid.width, Math.floor(cell / grid.width));

/**
 * Proves a cycle without going round it. Where the cells that change fall into groups with no neighbour in
 * common, and each group has come back once, the board's period is the least multiple of theirs. Under Modified
 * Life that is soon billions of generations.
 */
export function* rotorsRepeat(
  search: Search<FiniteWorld>,
  world: FiniteWorld,
  longest: number,
): Work<Stable | null> {
  const { grid } = world;
  const count = Math.min(longest, LONGEST_HISTORY, Math.floor(MOST_WORDS / grid.words.length));
  // A twisted or shifted edge brings together cells that are far apart on a torus.
  if (count < SHORTEST_HISTORY || world.topology.surface) return null;
  const history = [grid];
  const differences = new Uint32Array(grid.words.length);
  for (let reached = world; history.length <= count;) {
    const traced = yield* search.trace(reached, 1);
    if (!traced) return null;
    reached = traced.world;
    history.push(reached.grid);
    for (let i = 0; i < differences.length; i++) differences[i]! |= reached.grid.words[i]! ^ grid.words[i]!;
  }

  // Cells up to twice the reach apart have a neighbour in common.
  const distance = 2 * behaviourOf(world.rule).reach;
  const changed = occupiedWords({ ...grid, words: differences });
  const changing = changingCells(grid, changed, MOST_LOOKUPS / (2 * distance + 1) ** 2);
  if (!changing) return null;
  const rotors: { cells: Rotor; period: number }[] = [];
  let common = 1;
  for (const seed of changing) {
    const cells = yield* takeRotor(changing, seed, distance, grid);
    const period = history.findIndex(
      (past, i) => i > 0 && cells.every((cell) => stateOf(past, cell) === stateOf(grid, cell)),
    );
    if (period < 0) return null;
    common = lcm(common, period);
    if (!Number.isSafeInteger(common)) return null;
    rotors.push({ cells, period });
  }

  const first = yield* firstInCycle(search.start, world.generation, function* (earlier) {
    const expected = draftOf(grid);
    for (const { cells, period } of rotors) {
      const past = history[floorModulo(earlier.generation - world.generation, period)]!;
      for (const cell of cells)
        writeState(expected, cell % grid.width, Math.floor(cell / grid.width), stateOf(past, cell));
    }
    yield;
    return sameGrid(expected, earlier.grid);
  });
  return proved(search, first, { period: common, dx: 0, dy: 0 });
}
