import { msg } from '../../text/message.ts';
import { APGCODE } from './apgcode-shape.ts';
import type { Reader } from './reader.ts';
import { isComment, type Source } from './source.ts';

interface Found {
  readonly reader: Reader;
  readonly start: number;
}

function firstReader(
  readers: readonly Reader[],
  test: (reader: Reader) => number | undefined,
): Found | undefined {
  for (const reader of readers) {
    const start = test(reader);
    if (start !== undefined) return { reader, start };
  }
  return undefined;
}

function bySignature(source: Source, readers: readonly Reader[]): Found | undefined {
  for (const line of source.lines()) {
    const found = firstReader(readers, (reader) => reader.bySignature?.(line, source));
    if (found) return found;
  }
  return undefined;
}

function byCells(source: Source, readers: readonly Reader[]): Found | undefined {
  for (const line of source.lines()) {
    // An apgcode may be the title of a pattern in another format.
    if (!line.text || isComment(line.text) || APGCODE.test(line.text)) continue;
    const found = firstReader(readers, (reader) => reader.byCells?.(line, source));
    if (found) return found;
  }
  return undefined;
}

/** Tells the format by content. */
export function detect(source: Source, readers: readonly Reader[]): Found {
  const start = source.text.search(/\S/);
  if (start < 0) source.refuse(msg('The input is empty: there is no pattern in it.'));
  return (
    bySignature(source, readers) ??
    byCells(source, readers) ??
    firstReader(readers, (reader) => reader.bySearch?.(source)) ??
    source.refuse(
      msg(
        'No pattern was found. The formats are RLE, plaintext, Life 1.05 and 1.06, Macrocell, MCell, dblife, apgcode and a matrix of 0 and 1.',
      ),
      start,
    )
  );
}
