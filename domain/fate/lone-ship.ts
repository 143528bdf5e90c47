// On a board whose edges are joined, a ship comes back to where it was, and so repeats as an oscillator does.
import type { World } from '../world/world.ts';
import type { Cycle } from './cycle.ts';
import { liftedToPlane, runsAlike } from './identify/lift.ts';
import { advanced } from './search.ts';
import { motionOf } from './timing.ts';
import type { Work } from './work.ts';

/** A ship that lies across a twisted seam is in two pieces, so on such a surface it is sought at several moments. */
const MOMENTS = 5;

/** How a world that repeats with this period would travel on the plane; null unless it is just a ship. */
export function* loneShipIn(world: World, period: number): Work<Cycle | null> {
  const { kind, surface } = world.topology;
  if ((kind !== 'torus' && !surface) || period <= 2) return null;
  let moment = world;
  for (let tried = 0; tried < (surface ? MOMENTS : 1); tried++) {
    if (tried > 0) moment = yield* advanced(moment, Math.ceil(period / MOMENTS));
    const free = liftedToPlane(moment);
    const ship = free && motionOf(free, period);
    if (ship && (yield* runsAlike(moment, free, ship.period))) return ship;
  }
  return null;
}
