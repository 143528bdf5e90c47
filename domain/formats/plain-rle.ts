import { blockRuleOf } from '../rules/life.ts';
import type { Result } from '../text/problem.ts';
import type { Pattern, ReadOptions } from './pattern.ts';
import { rle } from './readers/rle.ts';
import { readWith } from './read-with.ts';

/** Comments, and then either a header or a first row. */
const START =
  /^\s*(?:#(?:[CcNO]|CXRLE)(?: .*)?[\r\n]\s*){0,999}(?:x ?= ?\d.*[\r\n]|[\d$]*[bo][\dbo]*(?=[$!]))/;
const CELLS = /^[\dbo$\s]*!\s*$/;

/** Whether this is two-state RLE that no other format's reader would claim. */
export const isPlainRle = (text: string): boolean => START.test(text) && CELLS.test(text.replace(START, ''));

/**
 * What `readPatternText` gives for plain RLE under a rule of the 3×3 block, without bringing the other formats and
 * families into a bundle. What it refuses, they may still read.
 */
export const readPlainRle = (text: string, options: ReadOptions = {}): Result<Pattern> =>
  readWith({ readers: [rle], ruleOf: blockRuleOf }, text, options);
