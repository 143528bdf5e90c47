import { magnitude, ORIGIN } from '../../life/geometry.ts';
import { translated } from '../../plane/transform.ts';
import type { Cells } from './assemble.ts';
import { NEAR } from './painter.ts';
import { readPicture } from './picture.ts';
import { RleBody } from './rle-body.ts';
import { positionOf, readHeader, RLE_HEADER } from './rle-header.ts';
import { settingOf } from './setting.ts';
import { CUT_OFF, RLE_ROWS, type Source } from './source.ts';

/** `start` is where the header begins, or the cells if there is none. */
export function readRle(source: Source, start: number): Cells {
  const { text, notes } = source;
  for (const line of source.lines(0, start)) if (line.text) notes.add(line);
  const { frame, end } = readHeader(source, start);
  const setting = settingOf(source);
  if (end === text.length && frame.width + frame.height > 0) source.refuse(CUT_OFF, end);
  if (
    frame.height > 1 &&
    /^[.oO*]+\s*[\r\n]\s*[.oO*]/.test(text.slice(end, end + 9999)) &&
    !text.includes('$', end)
  ) {
    return { ...readPicture(source, end), frame };
  }

  const position = positionOf(source);
  const isNear = position && magnitude(position.x) + magnitude(position.y) < NEAR;
  const corner = isNear ? position : ORIGIN;
  const body = new RleBody(source, setting, end, Number(corner.x), Number(corner.y));
  const closed = body.read();
  if (!closed && body.y - Number(corner.y) + 1 < frame.height) {
    source.notice(CUT_OFF, body.at);
  }
  for (const line of source.lines(body.at)) {
    if (
      line.text[0] !== '#' &&
      (RLE_HEADER.test(line.text) || RLE_ROWS.test(line.text) || line.text[0] === '$')
    ) {
      source.noticeMorePatterns(line.at);
      break;
    }
    if (!line.text) continue;
    if (closed) notes.add(line);
    else source.skip(line);
  }
  const tree = translated(body.painter.finish(), isNear ? ORIGIN : (position ?? ORIGIN));
  return { tree, setting, frame, positioned: Boolean(position) };
}
