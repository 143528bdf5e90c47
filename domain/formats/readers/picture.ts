import { ALIVE } from '../../cells/cell.ts';
import { msg } from '../../text/message.ts';
import type { ReadCells } from './assemble.ts';
import { isLifeSignature } from './life-signature.ts';
import { sampleOf, type Reader } from './reader.ts';
import { headerIn, readHeader } from './rle-header.ts';
import { Painter } from './painter.ts';
import { isComment, isProse, type Line, type Source } from './source.ts';

/** Word processors turn three dots into an ellipsis. */
const DEAD_MARKS = '.·□○░…';
const LIVE_MARKS = 'Oo*Xx#■█●';
const PICTURE_MARKS = /[.·□○░…Oo*Xx#■█●]/g;
/** A row drawn with #, which otherwise starts a comment. */
const HASH_ROW = /^[.# \t]*(?:\. ?#|# ?\.)[.# \t]*$/;

/** O, o and * mix freely. With any other mark beside them, one of the two could mean dead. */
const kindOf = (mark: string) => ('Oo*'.includes(mark) ? 'O' : mark.toUpperCase());

interface Dialect {
  /** Life 1.05, where each `#P x y` starts a block and empty lines do not count. */
  readonly blocks?: boolean;
  /** Whether `b` is dead, as in RLE. */
  readonly letters?: boolean;
}

function readPicture(source: Source, from = 0, { blocks = false, letters = false }: Dialect = {}): ReadCells {
  const painter = new Painter();
  let [left, y, width] = [0, 0, 0];
  let live: string | undefined;
  let first: Line | undefined;
  let spaced: Line | undefined;
  let dotted = false;
  let [height, rows] = [0, 0];
  let doubleSpaced = !blocks;

  const hashes = !blocks && /^[.# \t]*\. ?#|^[ \t]*#[# ]*\.[.# ]*$/m.test(source.text);
  const isBlockStart = (text: string) => blocks && /^#P(?![a-z])/.test(text);
  const isNote = (text: string) =>
    isComment(text) && !isBlockStart(text) && !(hashes && !/[^.#\s]/.test(text));
  const isText = (text: string) => text[0] !== '#' && isProse(text, letters ? /[bo]/gi : PICTURE_MARKS);
  for (const line of source.records({ isText, isNote }, from)) {
    const { text, at } = line;
    if (isBlockStart(text)) {
      const corner = /^#P(?:\s*([+-]?\d{1,14})[\s,]+([+-]?\d{1,14}))?$/.exec(text) ?? source.refuseLine(line);
      [left, y] = [Number(corner[1] ?? 0), Number(corner[2] ?? 0)];
      continue;
    }
    if (!text) {
      if (!blocks) y++;
      continue;
    }
    const gap = text.search(/\s/);
    if (gap >= 0 && /\S\S/.test(text)) source.refuseCharacter(at + gap);
    first ??= line;
    if (gap >= 0 || line.whole.indexOf(text) !== first.whole.indexOf(first.text)) spaced ??= line;
    let x = 0;
    for (let i = 0; i < text.length; i++) {
      const mark = text[i]!;
      if (mark === '.' || DEAD_MARKS.includes(mark) || (letters && /b/i.test(mark))) {
        dotted = true;
        x += mark === '…' ? 3 : 1;
      } else if (mark === live || (LIVE_MARKS.includes(mark) && kindOf(mark) === kindOf(live ?? mark))) {
        live = mark;
        painter.run(left + x, y, 1, ALIVE);
        x++;
      } else if (mark.trim()) source.refuseCharacter(at + i);
    }
    width = Math.max(width, x);
    y++;
    rows++;
    height = y;
    doubleSpaced &&= height === 2 * rows - 1;
  }
  if (spaced && !dotted) {
    source.refuse(msg('The spaces here could be dead cells or layout. Write dead cells as dots.'), spaced.at);
  }
  if (doubleSpaced && rows > 2)
    source.notice(msg('Every other line is empty, and each was read as a dead row.'));
  return blocks
    ? { tree: painter.finish(), positioned: true }
    : { tree: painter.finish(), frame: { width, height } };
}

function isPictureRow(line: Line): boolean {
  const sample = sampleOf(line);
  const others = sample.replace(PICTURE_MARKS, '').trim();
  return (
    HASH_ROW.test(sample) || (others.length * 2 < sample.trim().length && !isProse(sample, PICTURE_MARKS))
  );
}

export const plaintext: Reader = {
  format: 'plaintext',
  byCells: (line) => (isPictureRow(line) ? 0 : undefined),
  // Every row may start with #, and so pass for a comment.
  bySearch: (source) =>
    Array.from(source.lines()).some((line) => HASH_ROW.test(sampleOf(line))) ? 0 : undefined,
  read: readPicture,
};

/** Plaintext below an RLE header. */
export const plaintextWithHeader: Reader = {
  format: 'plaintext',
  bySignature(line, source) {
    const start = headerIn(line, source);
    if (start === undefined) return undefined;
    const below = source.text.slice(line.at + line.text.length);
    const startsWithRows = /^\s*[.oO*]+\s*[\r\n]\s*[.oO*]/.test(below.slice(0, 9999));
    return startsWithRows && !/[$!b]/.test(below) ? start : undefined;
  },
  read: (source, start) => readPicture(source, readHeader(source, start).end),
};

/** Whether this line starts rows of `b` and `o` that have none of RLE's counts, `$` or `!`. */
function startsLetterRows(source: Source, from: number): boolean {
  const rows: string[] = [];
  for (const { text } of source.lines(from)) {
    if (/^[bo\s]+$/i.test(text)) rows.push(text);
    else if (text[0] !== '#' && /\$|[bo]!|\d[bo]|^!$/.test(text)) return false;
  }
  return rows.length > 1 && rows.some((row) => /b/i.test(row)) && rows.some((row) => /o/i.test(row));
}

/** A picture in RLE's letters, with or without RLE's header. */
export const letterPicture: Reader = {
  format: 'plaintext',
  bySignature(line, source) {
    const start = headerIn(line, source);
    const isPicture =
      start !== undefined &&
      !/\by ?= ?1\b/.test(line.text) &&
      startsLetterRows(source, line.at + line.text.length);
    return isPicture ? start : undefined;
  },
  byCells: ({ text, at }, source) =>
    /^[bo\s]+$/i.test(text) && startsLetterRows(source, at) ? at : undefined,
  read: (source, start) => readPicture(source, readHeader(source, start).end, { letters: true }),
};

export const life105: Reader = {
  format: 'life105',
  bySignature: (line, source) => (isLifeSignature(line, source, '1.05') ? 0 : undefined),
  byCells(line, source) {
    const isInBlock =
      isPictureRow(line) && /^[^\S\r\n]*#P(?:[\s\d+-]|$)/m.test(source.text.slice(0, line.at));
    return isInBlock ? 0 : undefined;
  },
  read: (source) => readPicture(source, 0, { blocks: true }),
};
