import type { Trace } from '../engine/advance.ts';
import { fillsWhenEmpty, population, type World } from '../world/world.ts';
import type { Search } from './search.ts';
import type { Extinct, Unknown } from './verdict.ts';

export const unknown = ({ searched }: Search): Unknown => ({
  kind: 'unknown',
  certainty: 'observed',
  searched,
});

export const extinct = ({ searched }: Search, since: bigint): Extinct => ({
  kind: 'extinct',
  certainty: 'proved',
  searched,
  since,
});

/** Under B0 an empty board is no end: it fills again. Markings are taken to give no births of their own. */
export const isExtinct = (world: World): boolean => !fillsWhenEmpty(world) && population(world) === 0n;

/** The first empty generation, if a trace ends in extinction. */
export function extinctionIn({ world, populations }: Trace<World>): bigint | null {
  if (populations.at(-1) !== 0 || fillsWhenEmpty(world)) return null;
  return world.generation - BigInt(populations.length - 1 - populations.indexOf(0));
}
