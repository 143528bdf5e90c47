import { magnitude, ORIGIN } from '../../life/geometry.ts';
import { translated } from '../../plane/transform.ts';
import type { Cells } from './assemble.ts';
import { NEAR } from './painter.ts';
import { RleBody } from './rle-body.ts';
import { positionOf, readHeader, RLE_HEADER } from './rle-header.ts';
import type { Skimmer } from './rle-skim.ts';
import { settingOf } from './setting.ts';
import { CUT_OFF, RLE_ROWS, type Source } from './source.ts';

/** `start` is where the header begins, or the cells if there is none. Short texts can do without a skimmer. */
export function readRle(source: Source, start: number, Skim?: typeof Skimmer): Cells {
  const { text, notes } = source;
  const { frame, end } = readHeader(source, start);
  const setting = settingOf(source);
  if (end === text.length && frame.width + frame.height > 0) source.refuse(CUT_OFF, end);

  const position = positionOf(source);
  const isNear = position && magnitude(position.x) + magnitude(position.y) < NEAR;
  const corner = isNear ? position : ORIGIN;
  const body = new RleBody(source, setting, end, Number(corner.x), Number(corner.y));
  const skimmer = Skim && new Skim(text, body.painter);
  const closed = body.read(skimmer);
  skimmer?.flush();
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
