import { ruleOf } from '../rules/notation.ts';
import type { Result } from '../text/problem.ts';
import type { Pattern, ReadOptions } from './pattern.ts';
import { READERS } from './readers/readers.ts';
import { readWith } from './read-with.ts';

/**
 * Reads a pattern in any format from text. Unlike `readPattern`, it brings no gzip code into a bundle.
 * @example readPatternText('bo$2bo$3o!')
 */
export const readPatternText = (text: string, options: ReadOptions = {}): Result<Pattern> =>
  readWith({ readers: READERS, ruleOf }, text, options);
