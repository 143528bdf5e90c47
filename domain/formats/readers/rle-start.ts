// Finds where the cells of RLE start when no header announces them.
import { APGCODE } from './apgcode-shape.ts';
import { sampleOf } from './reader.ts';
import { isComment, isProse, type Line, type Source } from './source.ts';

/** Lines that start with runs: two-state ones alone, any that reach their `!`, or ones of many states. */
const RUNS = [/^[\dbo\s]*(?:b|\d\s*o)[\dbo\s]*$/, /^[\dbo.A\s]*[boA][\dbo.A\s]*!/, /^[\d.A-X]*[\d.][A-X]+!/];
const FIRST_ROW = /^[^\s$]*\$|^[\dbo\s]*\$/;
/** Runs that stand as a word: several rows, one row with a count, or rows of many states. */
const INLINE_RUNS =
  /(?<![A-Za-z\d$])(?:[\dbo]+\$[\dbo$]+(?:!|$)|(?=[bo]*\d+[bo])[\dbo]+!|(?<!\.)(?=[\d.]*[A-X])[\d.A-X]+\$[\d.A-X$]+!)/;
/** Emphasis, brackets, quotation marks, bullets and emoji. */
const DECORATION = /^[*_|•–—\s\p{Ps}\p{Pi}\p{So}\p{M}-]+$/u;

function inSentence(text: string): number | undefined {
  const column = text.slice(0, 9999).search(INLINE_RUNS);
  if (column <= 0) return undefined;
  const before = text.slice(0, column);
  const isWords = isProse(before, /[\dbo$]/g) || (DECORATION.test(before) && text.includes('!'));
  return isWords ? column : undefined;
}

function firstRunIn(line: Line): number | undefined {
  const sample = sampleOf(line);
  if (RUNS.some((runs) => runs.test(sample))) return line.at;
  const column = inSentence(line.text);
  if (column !== undefined) return line.at + column;
  const isFirstRow = FIRST_ROW.test(sample) && !isProse(sample, /[\dbo.$!A-X]/g);
  // Rows after something other than words are read from the line's start, where the reader names what is wrong.
  return isFirstRow || /[\s:("'“][\dbo]*\$[\dbo$]+(?:!|$)/.test(sample) ? line.at : undefined;
}

const mayBeCells = ({ text }: Line) =>
  text && !isComment(text) && !APGCODE.test(text) && (/\$|\bx\s*=/i.test(text) || !isProse(text, /[\dbo]/g));

/** Refuses if a line above could have been the true start, damaged. */
export function cellsIn(line: Line, source: Source): number | undefined {
  const start = firstRunIn(line);
  if (start === undefined) return undefined;
  for (const above of source.lines(0, line.at)) if (mayBeCells(above)) source.refuseLine(above);
  return start;
}
