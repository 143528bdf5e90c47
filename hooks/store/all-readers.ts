// Every format and family. A board fetches this only for props that are more than plain RLE and a Life-like rule.
import { readPattern } from '../../domain/formats/index.ts';
import { ruleOf } from '../../domain/rules/index.ts';
import { unwrap } from '../../domain/text/index.ts';
import type { Readers, SourceProps } from './board-source.ts';

const LIBRARY_ID = /^\s*[a-z\d][a-z\d-]{0,60}\s*$/i;

export const ALL_READERS: Readers = {
  ruleOf,
  patternOf: (input, options) => unwrap(readPattern(input, options)),
};

export async function readersFor({ pattern }: SourceProps): Promise<Readers> {
  if (typeof pattern === 'string' && LIBRARY_ID.test(pattern)) {
    // Text that is a pattern stays one, whatever the library comes to hold.
    const read = readPattern(pattern);
    if (!read.ok) {
      const { readEntry } = await import('./library-source.ts');
      return { ruleOf, patternOf: (_, options) => readEntry(pattern, read.error, options) };
    }
  }
  return ALL_READERS;
}
