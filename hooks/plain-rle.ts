import type { Pattern, ReadOptions } from '../domain/formats/pattern.ts';
import { assemble } from '../domain/formats/readers/assemble.ts';
import { readRle } from '../domain/formats/readers/rle.ts';
import { Source } from '../domain/formats/readers/source.ts';

const MOST_CHARACTERS = 2 ** 16;

/** Comment lines, up to a header with cells below it, or to one line of cells that has none. */
const BEFORE_PLAIN_RLE =
  /^\s*(?:#(?:[CNOcr]|CXRLE) [^\p{C}\p{Zl}\p{Zp}]*[\r\n]\s*)*(?=x ?= ?\d+, ?y ?= ?\d+[\w ,=/:+-]*[\r\n][\d\sbo$.A-X]*!\s*$|[\d$]*[bo][\dbo$]*!\s*$)/u;

export type Reader = (options: ReadOptions) => Omit<Pattern, 'format' | 'declaresRule'>;

/**
 * Nearly every embedded pattern is tidy RLE, which needs none of the code that tells formats apart or reads
 * the others. This gives what `readPattern` would for such text, and null for any other.
 */
export function plainRleReader(text: string): Reader | null {
  const start = text.length <= MOST_CHARACTERS ? BEFORE_PLAIN_RLE.exec(text)?.[0].length : undefined;
  if (start === undefined) return null;
  return (options) => {
    const source = new Source(text, options);
    const world = assemble(source, readRle(source, start));
    const { name, author, comments } = source.notes;
    return { world, name, author, comments, notices: source.notices };
  };
}
