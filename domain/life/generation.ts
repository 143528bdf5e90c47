import { excerpt, msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';

/** Keeps every coordinate within what a camera's floating-point zoom can span. */
export const MAX_GENERATION = 10n ** 200n;
const MAX_EXPONENT = 700n;

const tooLarge = (text: string) =>
  refuse(msg('Generation {text} is too large: the limit is 1e200.', { text: excerpt(text) }));

function evaluate(text: string): bigint | null {
  const power = (base: bigint, exponent: bigint) =>
    base > MAX_GENERATION || (base > 1n && exponent > MAX_EXPONENT) ? tooLarge(text) : base ** exponent;

  if (/^\d+$|^\d{1,3}([,_\s]\d{3})+$/.test(text)) return BigInt(text.replace(/\D/g, ''));

  const [, base, exponent] = /^(\d+)\s*(?:\^|\*\*)\s*(\d+)$/.exec(text) ?? [];
  if (base && exponent) return power(BigInt(base), BigInt(exponent));

  const [, whole, fraction = '', tens] = /^(\d+)(?:\.(\d+))?e\+?(\d+)$/i.exec(text) ?? [];
  if (!whole || !tens) return null;
  const scaled = BigInt(whole + fraction) * power(10n, BigInt(tens));
  const divisor = 10n ** BigInt(fraction.length);
  return scaled % divisor === 0n ? scaled / divisor : null;
}

/** A count of generations, from a number or from text such as `5206`, `1,000,000`, `1e12` or `2^40`. */
export function generationCount(given: bigint | number | string): bigint {
  const text = String(given).trim();
  const count = typeof given === 'bigint' ? given : Number.isInteger(given) ? BigInt(given) : evaluate(text);
  if (count === null || count < 0n) {
    refuse(
      msg('“{text}” is not a generation. Give a whole number from 0, such as 5206, 1e12 or 2^40.', {
        text: excerpt(text),
      }),
    );
  }
  return count > MAX_GENERATION ? tooLarge(text) : count;
}
