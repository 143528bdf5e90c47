import { nextSeed, scramble } from '../../domain/cells/random.ts';

/** A source of random unsigned 32-bit words. */
export function randomWords(seed: number): () => number {
  let state = scramble(seed);
  return () => scramble((state = nextSeed(state)));
}
