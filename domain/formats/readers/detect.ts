import { msg } from '../../text/message.ts';
import { APGCODE, apgcode } from './apgcode.ts';
import { dblife } from './dblife.ts';
import { life106 } from './life106.ts';
import { macrocell } from './macrocell.ts';
import { matrix } from './matrix.ts';
import { mcell } from './mcell.ts';
import { life105, plaintext, plaintextWithHeader } from './picture.ts';
import type { Reader } from './reader.ts';
import { rle } from './rle.ts';
import { isComment, type Source } from './source.ts';

/** Where two would take the same line, the earlier one does. */
const READERS: readonly Reader[] = [
  macrocell,
  mcell,
  life106,
  dblife,
  plaintextWithHeader,
  rle,
  matrix,
  life105,
  plaintext,
  apgcode,
];

interface Found {
  readonly reader: Reader;
  readonly start: number;
}

function firstReader(test: (reader: Reader) => number | undefined): Found | undefined {
  for (const reader of READERS) {
    const start = test(reader);
    if (start !== undefined) return { reader, start };
  }
  return undefined;
}

function bySignature(source: Source): Found | undefined {
  for (const line of source.lines()) {
    const found = firstReader((reader) => reader.bySignature?.(line, source));
    if (found) return found;
  }
  return undefined;
}

function byCells(source: Source): Found | undefined {
  for (const line of source.lines()) {
    // An apgcode may be the title of a pattern in another format.
    if (!line.text || isComment(line.text) || APGCODE.test(line.text)) continue;
    const found = firstReader((reader) => reader.byCells?.(line, source));
    if (found) return found;
  }
  return undefined;
}

/** Tells the format by content. */
export function detect(source: Source): Found {
  const start = source.text.search(/\S/);
  if (start < 0) source.refuse(msg('The input is empty: there is no pattern in it.'));
  return (
    bySignature(source) ??
    byCells(source) ??
    firstReader((reader) => reader.bySearch?.(source)) ??
    source.refuse(
      msg(
        'No pattern was found. The formats are RLE, plaintext, Life 1.05 and 1.06, Macrocell, MCell, dblife, apgcode and a matrix of 0 and 1.',
      ),
      start,
    )
  );
}
