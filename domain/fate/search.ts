import { advanceWhile, trace, type Trace } from '../advance.ts';
import { greater } from '../life/geometry.ts';
import type { World } from '../life/world.ts';

/** Work that pauses every few milliseconds, so that its caller can do something else or give up. */
export type Work<T> = Generator<void, T>;

/** The allowance of one search, and how far it has looked. Work is counted, never timed. */
export class Search {
  readonly start: World;
  readonly effort: number;
  searched = 0n;

  constructor(start: World, effort: number) {
    this.start = start;
    this.effort = effort;
  }

  reach({ generation }: World): void {
    this.searched = greater(this.searched, generation - this.start.generation);
  }

  *trace<W extends World>(world: W, generations: number): Work<Trace<W>> {
    const traced = trace(world, generations);
    this.reach(traced.world);
    yield;
    return traced;
  }
}

export function* advanced<W extends World>(world: W, generations: bigint | number): Work<W> {
  const goal = world.generation + BigInt(generations);
  let reached = world;
  while (reached.generation < goal) {
    reached = advanceWhile(reached, goal - reached.generation, () => false);
    yield;
  }
  return reached;
}
