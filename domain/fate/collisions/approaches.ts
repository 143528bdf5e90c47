// Every way in which a ship can come at a target, by geometry alone.
import { gcd, lcm } from '../../cells/arithmetic.ts';
import { isOddCell, point, union, type Rect, type SmallPoint } from '../../cells/geometry.ts';
import type { Quadtree } from '../../cells/tree/quadtree.ts';
import { translated } from '../../cells/tree/transform.ts';
import { advance } from '../../engine/advance.ts';
import { behaviourOf } from '../../rules/rule.ts';
import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { occupiedBox, type PlaneWorld } from '../../world/world.ts';
import type { Cycle } from '../cycle.ts';
import { rewound } from '../motion.ts';
import type { Work } from '../work.ts';
import { alongLane, laneOf } from './lanes.ts';

export interface Ship {
  readonly world: PlaneWorld;
  readonly cycle: Cycle;
}

/** A pattern at generation 0, which is in its cycle from generation `since` on. */
export interface Target extends Ship {
  readonly since: number;
}

export interface Approach {
  /** The ship at generation 0. */
  readonly tree: Quadtree;
  readonly lane: number;
  /** By this generation it has passed the target, unless they have met. */
  readonly passed: number;
}

const MOST_APPROACHES = 20_000;
const LONGEST_WAIT = 20_000;

/** The rectangle round a pattern from now until so many generations on. */
function* envelopeOf(start: PlaneWorld, generations: number): Work<Rect> {
  let envelope = occupiedBox(start)!;
  for (let world = start, done = 0; done < generations; done++) {
    world = advance(world);
    envelope = union(envelope, occupiedBox(world) ?? envelope);
    yield;
  }
  return envelope;
}

/** For how many moves a position stays within a range that starts at 0. */
const movesWithin = (at: number, move: number, size: number) =>
  move === 0 ? Infinity : Math.ceil((move > 0 ? size - at : at + 1) / Math.abs(move));

function refuseAsTooMany(): never {
  refuse(
    msg('There are more than {limit} lanes and timings to try. Aim at a smaller or simpler target.', {
      limit: MOST_APPROACHES,
    }),
  );
}

/**
 * One approach for each lane and timing, by lane. The ship arrives once the target has settled.
 *
 * Both repeat after a common period, in which the ship gains a fixed move on the target. The offsets at which they
 * might touch within one such period form a rectangle, and each approach enters it at exactly one offset.
 */
export function* approachesOf(ship: Ship, target: Target): Work<Approach[]> {
  const common = lcm(ship.cycle.period, target.cycle.period);
  const gain = (axis: 'dx' | 'dy') =>
    (ship.cycle[axis] * common) / ship.cycle.period - (target.cycle[axis] * common) / target.cycle.period;
  const [dx, dy] = [gain('dx'), gain('dy')];
  if (dx === 0 && dy === 0) return [];
  if (target.since + common > LONGEST_WAIT) refuseAsTooMany();

  const phases = gcd(ship.cycle.period, target.cycle.period);
  // The target's whole past counts, so that the ship keeps clear of it while it settles.
  const around = yield* envelopeOf(target.world, target.since + common);
  const own = yield* envelopeOf(ship.world, phases + common);
  const touching = BigInt(2 * behaviourOf(ship.world.rule).reach);
  const left = around.x - touching - own.x - own.width + 1n;
  const top = around.y - touching - own.y - own.height + 1n;
  const width = Number(around.width + own.width + 2n * touching) - 1;
  const height = Number(around.height + own.height + 2n * touching) - 1;
  if (phases * (width * Math.abs(dy) + height * Math.abs(dx)) > MOST_APPROACHES) refuseAsTooMany();

  const along = alongLane({ dx, dy });
  const entries: SmallPoint[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const wasInside = x - dx >= 0 && x - dx < width && y - dy >= 0 && y - dy < height;
      if (!wasInside) entries.push({ x, y });
    }
    yield;
  }
  entries.sort((a, b) => laneOf(along, a) - laneOf(along, b) || (b.x - a.x) * dx + (b.y - a.y) * dy);

  const starts = Array.from({ length: phases }, (_, phase) =>
    rewound(advance(ship.world, phases - 1 - phase), ship.cycle, target.since),
  );
  const approaches: Approach[] = [];
  for (const { x, y } of entries) {
    const offset = point(left + BigInt(x - dx), top + BigInt(y - dy));
    if (behaviourOf(ship.world.rule).lattice === 'triangular' && isOddCell(offset)) continue;
    const moves = 2 + Math.min(movesWithin(x, dx, width), movesWithin(y, dy, height));
    for (const start of starts) {
      const passed = target.since + moves * common;
      approaches.push({ tree: translated(start, offset), lane: laneOf(along, { x, y }), passed });
    }
    yield;
  }
  return approaches;
}
