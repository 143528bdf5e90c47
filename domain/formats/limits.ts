import { msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';

export const MAX_INPUT_MIB = 128;
export const MAX_INPUT_BYTES = MAX_INPUT_MIB * 2 ** 20;

/** For formats that list cells one by one. Macrocell has no such limit. */
export const MAX_CELLS = 100_000_000;

/** A pattern may be 2^700 cells across, which leaves room for a ship at the last generation. */
export const MAX_LEVEL = 700;

export function requireSize(bytes: number, limitMiB: number): void {
  if (bytes <= limitMiB * 2 ** 20) return;
  refuse(msg('The pattern is too large: the limit is {limit} MiB.', { limit: limitMiB }));
}

export const requireInputSize = (bytes: number): void => requireSize(bytes, MAX_INPUT_MIB);

export const refuseTooWide = (): never =>
  refuse(msg('The pattern is too large: the limit is 2^{limit} cells across.', { limit: MAX_LEVEL }));
