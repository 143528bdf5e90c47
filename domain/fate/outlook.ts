import { bitLength, greater } from '../life/geometry.ts';
import { boundingBox, type World } from '../life/world.ts';
import type { Fate } from './verdict.ts';

/** What a look ahead gives: an answer, a generation before which nothing new happens, or nothing. */
export type Outcome = Fate | { readonly quietUntil: bigint } | null;

/** The longer side of the bounding box. */
export function diameter(world: World): bigint {
  const box = boundingBox(world);
  return box ? greater(box.width, box.height) : 0n;
}

/**
 * How far ahead an inference is checked: long enough for two ships whose speeds differ by c/256 to close
 * any gap in the pattern. A power of two, which is one step for HashLife.
 */
export const horizon = (world: World): bigint => 1n << BigInt(Math.max(20, bitLength(diameter(world)) + 8));
