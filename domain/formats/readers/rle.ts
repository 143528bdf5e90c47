import { magnitude } from '../../cells/arithmetic.ts';
import { ORIGIN } from '../../cells/geometry.ts';
import { treeBounds } from '../../cells/tree/measure.ts';
import { translated } from '../../cells/tree/transform.ts';
import { msg } from '../../text/message.ts';
import type { ReadCells } from './assemble.ts';
import type { Reader } from './reader.ts';
import { NEAR_LIMIT } from '../../cells/tree/tiles.ts';
import { RleBody } from './rle-body.ts';
import { headerIn, positionOf, readHeader, RLE_HEADER } from './rle-header.ts';
import { cellsIn } from './rle-start.ts';
import { settingOf } from './setting.ts';
import { CUT_OFF, RLE_ROWS, type Source } from './source.ts';

const MORE_RUNS = /^\$|^[\dbo]*\d[bo]+!$/;

/** Runs on two lines, of which the first is too short to have been wrapped. */
const SHORT_LINES = /^\s*[\dbo]{0,40}[bo][^\S\r\n]*[\r\n]\s*\d*[bo]/;

function readAfterCells(source: Source, from: number, closed: boolean): void {
  for (const line of source.lines(from)) {
    const { text, at } = line;
    if (text[0] !== '#' && [RLE_HEADER, RLE_ROWS, MORE_RUNS].some((sign) => sign.test(text))) {
      return source.noticeMorePatterns(at);
    }
    if (!text) continue;
    if (closed) source.notes.add(line);
    else source.skip(line);
  }
}

/** Golly obeys an `#r` line wherever it stands above the `!`, and the cells can be read only once the rule is known. */
function noteRuleAmongRows(source: Source, from: number): void {
  if (source.notes.rule || !source.text.includes('#r', from)) return;
  for (const line of source.lines(from)) {
    if (/^#r\s/.test(line.text)) return source.notes.add(line);
    if (line.text[0] !== '#' && line.text.includes('!')) return;
  }
}

/** `start` is where the header begins, or the cells if there is none. */
function readRle(source: Source, start: number): ReadCells {
  const { text } = source;
  const { frame, end } = readHeader(source, start);
  noteRuleAmongRows(source, end);
  const setting = settingOf(source);
  if (end === text.length && frame.width + frame.height > 0) source.refuse(CUT_OFF, end);

  const position = positionOf(source);
  const isNear = position && magnitude(position.x) + magnitude(position.y) < NEAR_LIMIT;
  const corner = isNear ? position : ORIGIN;
  const body = new RleBody(source, setting, end, Number(corner.x), Number(corner.y));
  const closed = body.read();
  const painted = body.painter.finish();

  const runs = text.slice(end, body.at);
  // Three dots among b and o are more likely an omission than three dead cells.
  const elision = runs.includes('b') && !runs.includes('#') ? runs.indexOf('...') : -1;
  const rows = body.y - Number(corner.y) + Number(body.x > corner.x);
  if (elision >= 0) source.notice(CUT_OFF, end + elision);
  else if (!closed && rows < frame.height) source.notice(CUT_OFF, body.at);
  else if (rows === 1 && frame.height !== 1 && SHORT_LINES.test(runs))
    source.notice(msg('There is no $ between these lines, so they were read as one row.'), end);

  const overruns = frame.width > 0 && Math.max(body.right, body.x) - Number(corner.x) > frame.width;
  const bounds = overruns && treeBounds(painted);
  const width = bounds ? bounds.x + bounds.width - corner.x : 0n;
  if (width > frame.width) {
    const values = { stated: frame.width, width };
    source.notice(
      msg(
        'The header gives a width of {stated}, but a row is {width} long. The text may have been altered.',
        values,
      ),
      start,
    );
  }
  readAfterCells(source, body.at, closed);
  const tree = translated(painted, isNear ? ORIGIN : (position ?? ORIGIN));
  return { tree, setting, frame, positioned: Boolean(position) };
}

export const rle: Reader = {
  format: 'rle',
  bySignature: headerIn,
  byCells: cellsIn,
  // A header that a lost line end has joined to the comments.
  bySearch({ text }) {
    const start = text.search(RLE_HEADER);
    return start >= 0 && /[$!]/.test(text.slice(start)) ? start : undefined;
  },
  read: readRle,
};
