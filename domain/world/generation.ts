import { excerpt, msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';

/** Keeps every coordinate within what a camera's floating-point zoom can span. */
export const MAX_GENERATION = 10n ** 200n;

export const refuseTooLate = (text: string): never =>
  refuse(msg('Generation {text} is too large: the limit is 1e200.', { text: excerpt(text) }));

/** Refuses a count that is negative, not whole or too large. `text` is how it was written. */
export function generationCount(given: bigint | number, text = String(given)): bigint {
  const count = Number.isInteger(given) || /^\d+$/.test(String(given)) ? BigInt(given) : -1n;
  if (count < 0n) {
    refuse(
      msg('“{text}” is not a generation. Give a whole number from 0, such as 5206, 1e12 or 2^40.', {
        text: excerpt(text),
      }),
    );
  }
  return count > MAX_GENERATION ? refuseTooLate(text) : count;
}
