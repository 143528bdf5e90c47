import { lcm } from '../../cells/arithmetic.ts';
import type { PlaneWorld } from '../../world/world.ts';
import { moves } from '../cycle.ts';
import { Separator } from '../objects/separate.ts';
import type { Search } from '../search.ts';
import type { LinearGrowth } from '../verdict.ts';
import type { Budget, Work } from '../work.ts';

/** Enough to recognise the ships and debris that are commonly made. */
const GENERATIONS_WATCHED = 16;
/** The cells may be turned or mirrored when the population first repeats, up to four times over. */
const SYMMETRIES = 4;
/** Most ships and debris have a period that divides this. */
const COMMON_PERIODS = 12;

/** Counts the finished objects. Whatever else there is must be the engines that make them. */
function* countObjects(world: PlaneWorld, budget: Budget) {
  const separator = Separator.of(world, budget);
  if (!separator || !(yield* separator.run(GENERATIONS_WATCHED))) return null;
  const { objects, aperiodic } = yield* separator.split(GENERATIONS_WATCHED, Infinity);
  const ships = objects.filter(moves).length;
  const engines = aperiodic.map((cells) => {
    const { x, y } = separator.realPosition(cells[0]!);
    return `${x},${y},${cells.length}`;
  });
  return { ships, debris: objects.length - ships, engines, engineCells: aperiodic.flat().length };
}

/** Compares two counts whole periods apart: have the engines moved, and what has been added? */
export function* mechanismOf(
  search: Search<PlaneWorld>,
  world: PlaneWorld,
  period: number,
): Work<LinearGrowth['mechanism']> {
  const budget = search.separating.renewed(1 / 8);
  const turn = lcm(SYMMETRIES * period, COMMON_PERIODS);
  const laterWorld = yield* search.jump(world, turn * Math.ceil(128 / turn));
  const before = yield* countObjects(world, budget);
  const after = laterWorld && (yield* countObjects(laterWorld, budget));
  // A wickstretcher is all one part, and it is that part which grows.
  if (!before || !after || after.engineCells !== before.engineCells) return undefined;
  const places = new Set(before.engines);
  const stayed = after.engines.filter((engine) => places.has(engine)).length;
  const addsShips = after.ships > before.ships;
  const addsDebris = after.debris > before.debris;
  if (stayed === places.size) return addsShips && !addsDebris ? 'gun' : undefined;
  if (stayed > 0) return undefined;
  if (addsDebris) return 'puffer';
  return addsShips ? 'rake' : undefined;
}
