import { excerpt, msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';

/** Keeps every coordinate within what a camera's floating-point zoom can span. */
export const MAX_GENERATION = 10n ** 200n;

const refuseTooLate = (text: string): never =>
  refuse(msg('Generation {text} is too large: the limit is 1e200.', { text: excerpt(text) }));

/** Refuses a count that is negative, not whole or too large. `text` is how it was written. */
export function generationCount(value: bigint | number, text = String(value)): bigint {
  const count = Number.isInteger(value) || /^\d+$/.test(String(value)) ? BigInt(value) : -1n;
  if (count < 0n) {
    refuse(
      msg('“{text}” is not a generation. Give a whole number from 0, such as 5206, 1e12 or 2^40.', {
        text: excerpt(text),
      }),
    );
  }
  return count > MAX_GENERATION ? refuseTooLate(text) : count;
}

const MAX_EXPONENT = 700n;

function evaluate(text: string): bigint | null {
  const power = (base: bigint, exponent: bigint) =>
    base > MAX_GENERATION || (base > 1n && exponent > MAX_EXPONENT) ? refuseTooLate(text) : base ** exponent;

  if (/^\d+$|^\d{1,3}([,_\s]\d{3})+$/.test(text)) return BigInt(text.replace(/\D/g, ''));

  const [, base, exponent] = /^(\d+)\s*(?:\^|\*\*)\s*(\d+)$/.exec(text) ?? [];
  if (base && exponent) return power(BigInt(base), BigInt(exponent));

  const [, whole, fraction = '', tens] = /^(\d+)(?:\.(\d+))?e\+?(\d+)$/i.exec(text) ?? [];
  if (!whole || !tens) return null;
  const scaled = BigInt(whole + fraction) * power(10n, BigInt(tens));
  const divisor = 10n ** BigInt(fraction.length);
  return scaled % divisor === 0n ? scaled / divisor : null;
}

/** A count of generations, from text such as `5206`, `1,000,000`, `1e12` or `2^40`. */
export function parseGeneration(typed: string): bigint {
  const text = typed.trim();
  return generationCount(evaluate(text) ?? NaN, text);
}
