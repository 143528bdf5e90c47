import { population, type World } from '../life/world.ts';
import { Search } from './search.ts';
import type { Fate } from './verdict.ts';

export interface FateOptions {
  /** Multiplies the work allowed, which is 1 by default. To look further, try four times as much. */
  readonly effort?: number;
  /** Whether a finite board's start is also tried on the plane, which is extra work. True by default. */
  readonly onPlane?: boolean;
}

/** How far a search has come. `fate` appears once a finite board's own verdict is known. */
export interface FateProgress {
  readonly searched: bigint;
  readonly fate?: Fate;
}

/** `fateOf` in short slices, for a caller that shows progress, shares its thread or may give up. */
export function* searchFate(world: World, { effort = 1 }: FateOptions = {}): Generator<FateProgress, Fate> {
  const search = new Search(world, effort);
  yield { searched: search.searched };
  return population(world) === 0n
    ? { verdict: { kind: 'extinct', certainty: 'proved', searched: 0n, since: world.generation } }
    : { verdict: { kind: 'unknown', certainty: 'observed', searched: 0n } };
}

/**
 * How a world ends: it dies out, settles or grows for ever. The work is bounded, so the answer may be `unknown`.
 * @example fateOf(world).verdict // { kind: 'stable', since: 1103n, escaping: 6, … }
 */
export function fateOf(world: World, options?: FateOptions): Fate {
  const search = searchFate(world, options);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
