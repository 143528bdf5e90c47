import type { PlaneWorld } from '../../world/world.ts';
import { lcm } from '../arithmetic.ts';
import { moves } from '../cycle.ts';
import { Separator } from '../objects/objects.ts';
import type { Allowance, Search, Work } from '../search.ts';
import type { LinearGrowth } from '../verdict.ts';

/** Enough to recognise the ships and debris that are commonly made. */
const WATCHED = 16;
/** The cells may be turned or mirrored when the population first repeats, up to four times over. */
const SYMMETRIES = 4;
/** Most ships and debris have a period that divides this. */
const COMMON_PERIODS = 12;

/** Counts the finished objects. Whatever else there is must be what makes them. */
function* survey(world: PlaneWorld, allowance: Allowance) {
  const separator = Separator.of(world, allowance);
  if (!separator || !(yield* separator.run(WATCHED))) return null;
  const { objects, restless } = yield* separator.pieces(WATCHED, Infinity);
  const ships = objects.filter(moves).length;
  const works = restless.map((piece) => {
    const { x, y } = separator.realPosition(piece[0]!);
    return `${x},${y},${piece.length}`;
  });
  return { ships, debris: objects.length - ships, works, workCells: restless.flat().length };
}

/** Compares two surveys whole periods apart: have the works moved, and what has been added? */
export function* mechanismOf(
  search: Search<PlaneWorld>,
  world: PlaneWorld,
  period: number,
): Work<LinearGrowth['mechanism']> {
  const allowance = search.separating.renewed(1 / 8);
  const turn = lcm(SYMMETRIES * period, COMMON_PERIODS);
  const laterWorld = yield* search.jump(world, turn * Math.ceil(128 / turn));
  const before = yield* survey(world, allowance);
  const after = laterWorld && (yield* survey(laterWorld, allowance));
  // A wickstretcher is all one piece, and it is that piece which grows.
  if (!before || !after || after.workCells !== before.workCells) return undefined;
  const places = new Set(before.works);
  const stayed = after.works.filter((piece) => places.has(piece)).length;
  const [ships, debris] = [after.ships > before.ships, after.debris > before.debris];
  if (stayed === places.size) return ships && !debris ? 'gun' : undefined;
  if (stayed > 0) return undefined;
  return debris ? 'puffer' : ships ? 'rake' : undefined;
}
