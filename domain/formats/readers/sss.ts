// A row of the 5S project's lists of the smallest ships: population, rule, dx, dy, period, and the cells as RLE.
import type { ReadCells } from './assemble.ts';
import type { Reader } from './reader.ts';
import { RleBody } from './rle-body.ts';
import { settingOf } from './setting.ts';
import { CUT_OFF, isComment, type Source } from './source.ts';

const FIELDS =
  /("?\d{1,9}"?\s*[,;\t]\s*"?)([a-z/\d][^\s"]{0,2000}?)"?(?:\s*[,;\t]\s*"?(-?\d{1,9})"?)(?:\s*[,;\t]\s*"?(-?\d{1,9})"?)(?:\s*[,;\t]\s*"?(\d{1,9})"?)\s*[,;\t]\s*"?(?=[\d$.]*[boA-X][\w$.]*(?:!|"?$))/im;

/** Only a rule has a letter or a slash, which keeps out the rows of a matrix. */
function fieldsIn(line: string): RegExpExecArray | undefined {
  const found = /^"?\d/.test(line) && FIELDS.exec(line.slice(0, 9999));
  return found && found.index === 0 && /[a-z/].*\d|\d.*[a-z/]/i.test(found[2]!) ? found : undefined;
}

function readSss(source: Source, start: number): ReadCells {
  const { notes } = source;
  for (const line of source.lines(0, start)) if (line.text) notes.add(line);
  const [row] = source.lines(start);
  const [fields, before = '', rule = '', dx, dy, period] = fieldsIn(row!.text)!;
  notes.declaredRule = { text: rule, at: start + before.length };
  notes.name ??= `(${dx},${dy})c/${period}`;
  if (!row!.text.includes('!')) source.refuse(CUT_OFF, start + row!.text.length);

  const setting = settingOf(source);
  const body = new RleBody(source, setting, start + fields.length, 0, 0);
  body.read();
  for (const { text, at } of source.lines(body.at)) {
    if (isComment(text) || !fieldsIn(text)) continue;
    source.noticeMorePatterns(at);
    break;
  }
  return { tree: body.painter.finish(), setting };
}

export const sss: Reader = {
  format: 'sss',
  bySignature: ({ text, at }) => (fieldsIn(text) ? at : undefined),
  read: readSss,
};
