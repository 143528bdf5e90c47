// A row of the 5S project's lists of the smallest ships: population, rule, dx, dy, period, and the cells as RLE.
import type { ReadCells } from '../reading/assemble.ts';
import { CUT_OFF, isComment, type Input } from '../reading/input.ts';
import { settingOf } from '../reading/setting.ts';
import type { Format } from './format.ts';
import { RleBody } from './rle-runs.ts';

const FIELDS =
  /("?\d{1,9}"?\s*[,;\t]\s*"?)([a-z/\d][^\s"]{0,2000}?)"?(?:\s*[,;\t]\s*"?(-?\d{1,9})"?)(?:\s*[,;\t]\s*"?(-?\d{1,9})"?)(?:\s*[,;\t]\s*"?(\d{1,9})"?)\s*[,;\t]\s*"?(?=[\d$.]*[boA-X][\w$.]*(?:!|"?$))/im;

/** Only a rule has a letter or a slash, which keeps out the rows of a matrix. */
function fieldsIn(line: string): RegExpExecArray | undefined {
  const found = /^"?\d/.test(line) && FIELDS.exec(line.slice(0, 9999));
  return found && found.index === 0 && /[a-z/].*\d|\d.*[a-z/]/i.test(found[2]!) ? found : undefined;
}

function readSss(input: Input, start: number): ReadCells {
  const { notes } = input;
  for (const line of input.lines(0, start)) if (line.text) notes.add(line);
  const [row] = input.lines(start);
  const [fields, before = '', rule = '', dx, dy, period] = fieldsIn(row!.text)!;
  notes.declaredRule = { text: rule, at: start + before.length };
  notes.name ??= `(${dx},${dy})c/${period}`;
  if (!row!.text.includes('!')) input.refuse(CUT_OFF, start + row!.text.length);

  const setting = settingOf(input);
  const body = new RleBody(input, setting, start + fields.length, 0, 0);
  body.read();
  for (const { text, at } of input.lines(body.at)) {
    if (isComment(text) || !fieldsIn(text)) continue;
    input.noticeMorePatterns(at);
    break;
  }
  return { tree: body.painter.finish(), setting };
}

export const sss = {
  name: 'sss',
  label: '5S',
  extensions: ['sss', 'sss.txt'],
  bySignature: ({ text, at }) => (fieldsIn(text) ? at : undefined),
  read: readSss,
} as const satisfies Format;
