import type { FiniteWorld } from '../../world/world.ts';
import { withCensus } from '../census/take-census.ts';
import { cycleBetween, provedStable } from '../cycle.ts';
import { advanced, extinct, extinctionIn, unknown, type Search } from '../search.ts';
import type { Fate } from '../verdict.ts';
import type { Work } from '../work.ts';
import { rotorsRepeat } from './rotors.ts';

const STACKS = 64;
const FIRST_ROTOR_TRY = 2048;

/**
 * Nivasch's cycle finder: each stack keeps only the hashes that no later one is below, so the least hash of a
 * cycle is still there when it comes round again. A table of every hash would grow without bound, and with
 * 32 bits it would soon be full of false matches. Many stacks notice a cycle soon after its first turn.
 */
class RepeatFinder {
  private readonly stacks = Array.from({ length: STACKS }, (): { hash: number; at: number }[] => []);
  private count = 0;

  /** How long ago this hash was last seen, or 0. */
  add(hash: number): number {
    const stack = this.stacks[hash % STACKS]!;
    while (stack.length > 0 && stack.at(-1)!.hash > hash) stack.pop();
    const top = stack.at(-1);
    const at = this.count++;
    const isRepeat = top?.hash === hash;
    if (isRepeat) stack.pop();
    stack.push({ hash, at });
    return isRepeat ? at - top.at : 0;
  }
}

/** A finite board has finitely many states, so it must die out or repeat. */
export function* boardFate(search: Search<FiniteWorld>): Work<Fate> {
  const finder = new RepeatFinder();
  let nextRotors = FIRST_ROTOR_TRY;
  for (let world = search.start; ;) {
    const traced = yield* search.trace(world, 16 + Math.floor(Number(search.searched) / 4));
    if (!traced) return { verdict: unknown(search) };
    world = traced.world;
    const empty = extinctionIn(traced);
    if (empty !== null) return { verdict: extinct(search, empty) };

    const distances = new Set<number>();
    for (const hash of traced.hashes) distances.add(finder.add(hash));
    distances.delete(0);
    for (const distance of distances) {
      const cycle = cycleBetween(world, yield* advanced(world, distance));
      if (!cycle) continue;
      const verdict = yield* provedStable(search, world, cycle);
      return yield* withCensus(search, world, verdict);
    }

    const elapsed = Number(world.generation - search.start.generation);
    if (elapsed < nextRotors) continue;
    nextRotors = 4 * elapsed;
    const verdict = yield* rotorsRepeat(search, world, Math.floor(elapsed / 4));
    if (verdict) return yield* withCensus(search, world, verdict);
  }
}
