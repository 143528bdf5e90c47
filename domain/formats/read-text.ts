import { msg } from '../text/message.ts';
import { attempt, refuse, type Result } from '../text/problem.ts';
import {
  MAX_INPUT_BYTES,
  MAX_INPUT_MIB,
  type FormatName,
  type Pattern,
  type ReadOptions,
} from './pattern.ts';
import { readApgcode } from './readers/apgcode.ts';
import { assemble, type Cells } from './readers/assemble.ts';
import { detect } from './readers/detect.ts';
import { readLife106 } from './readers/life106.ts';
import { readMacrocell } from './readers/macrocell.ts';
import { readMatrix } from './readers/matrix.ts';
import { readPicture } from './readers/picture.ts';
import { readRle } from './readers/rle.ts';
import { readHeader } from './readers/rle-header.ts';
import { Skimmer } from './readers/rle-skim.ts';
import { Source } from './readers/source.ts';
import { tidy } from './readers/tidy.ts';

const READERS: Record<FormatName | 'headed', (source: Source, start: number) => Cells> = {
  rle: (source, start) => readRle(source, start, Skimmer),
  headed: (source, start) => readPicture(source, readHeader(source, start).end),
  plaintext: readPicture,
  life105: (source) => readPicture(source, 0, true),
  life106: readLife106,
  macrocell: readMacrocell,
  apgcode: readApgcode,
  matrix: readMatrix,
};

/** Refuses an input of this many bytes if it is past the limit. */
export function requireInputSize(bytes: number): void {
  if (bytes <= MAX_INPUT_BYTES) return;
  refuse(msg('The pattern is too large: the limit is {limit} MiB.', { limit: MAX_INPUT_MIB }));
}

function read(text: string, options: ReadOptions): Pattern {
  requireInputSize(text.length);
  const source = new Source(tidy(text), options);
  const [found, start] = detect(source);
  const format = found === 'headed' ? 'plaintext' : found;
  const world = assemble(source, READERS[found](source, start));
  const { name, author, comments, rule } = source.notes;
  options.onProgress?.(1);
  return { world, format, name, author, comments, notices: source.notices, declaresRule: Boolean(rule) };
}

/**
 * Reads a pattern in any format from text. Unlike `readPattern`, it brings no gzip code into a bundle.
 * @example readPatternText('bo$2bo$3o!')
 */
export const readPatternText = (text: string, options: ReadOptions = {}): Result<Pattern> =>
  attempt(() => {
    try {
      return read(text, options);
    } catch (error) {
      if (error instanceof RangeError) refuse(msg('The pattern is too large for the memory at hand.'));
      throw error;
    }
  });
