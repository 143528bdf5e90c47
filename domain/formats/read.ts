import { attempt, unwrap, type Result } from '../text/problem.ts';
import { isGzip, textOf } from './decode.ts';
import { gunzip } from './gzip.ts';
import type { Pattern, ReadOptions } from './pattern.ts';
import { readPatternText } from './read-text.ts';

/**
 * Reads a pattern in any format, from text or from a file's bytes, which may be gzipped.
 * @example readPattern('x = 3, y = 3\nbo$2bo$3o!'), readPattern(bytes, { rule: LIFE })
 */
export const readPattern = (input: string | Uint8Array, options: ReadOptions = {}): Result<Pattern> =>
  attempt(() => {
    const text = typeof input === 'string' ? input : textOf(isGzip(input) ? gunzip(input) : input);
    return unwrap(readPatternText(text, options));
  });
