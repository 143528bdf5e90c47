import { attempt, unwrap, type Result } from '../text/problem.ts';
import { isGzip, textOf } from './decode.ts';
import { gunzip } from './gzip.ts';
import type { Pattern, ReadOptions } from './pattern.ts';
import { readPatternText } from './read-text.ts';

function textIn(input: ArrayBufferLike | ArrayBufferView): string {
  const bytes = ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);
  return textOf(isGzip(bytes) ? gunzip(bytes) : bytes);
}

/**
 * Reads a pattern in any format, from text or from a file's bytes, which may be gzipped.
 * @example readPattern('x = 3, y = 3\nbo$2bo$3o!'), readPattern(bytes, { rule: LIFE })
 */
export const readPattern = (
  input: string | ArrayBufferLike | ArrayBufferView,
  options: ReadOptions = {},
): Result<Pattern> =>
  attempt(() => unwrap(readPatternText(typeof input === 'string' ? input : textIn(input), options)));
