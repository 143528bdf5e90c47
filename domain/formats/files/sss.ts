// A row of the 5S project's lists of the smallest ships: population, rule, dx, dy, period, and the cells as RLE.
import type { ReadCells } from '../reading/assemble.ts';
import { CUT_OFF, type Input } from '../reading/input.ts';
import { settingOf } from '../reading/setting.ts';
import type { Format } from './format.ts';
import { RleBody } from './rle-runs.ts';

const SEPARATOR = String.raw`"?\s*[,;\t]\s*"?`;
const NUMBER = String.raw`(-?\d{1,9})${SEPARATOR}`;
/** A rule has a letter or a slash near its start, which keeps out the rows of a matrix. */
const RULE = String.raw`(?=\d{0,9}[a-z/])[^\s"]{2,2000}?`;
const CELLS = String.raw`[\d$.]*[boA-X][\w$.]*(?:!|"?$)`;
const FIELDS = new RegExp(
  `^("?\\d{1,9}${SEPARATOR})(${RULE})${SEPARATOR}${NUMBER.repeat(3)}(?=${CELLS})`,
  'i',
);

/** The speed of the ship in a row, which is its name. Undefined for any other line. */
export function shipNameIn(line: string): string | undefined {
  const found = FIELDS.exec(line);
  return found ? `(${found[3]},${found[4]})c/${found[5]}` : undefined;
}

function readSss(input: Input, start: number): ReadCells {
  const { notes } = input;
  for (const line of input.lines(0, start)) if (line.text) notes.add(line);
  const [row] = input.lines(start);
  const [fields, before = '', rule = ''] = FIELDS.exec(row!.text)!;
  notes.declaredRule = { text: rule, at: start + before.length };
  notes.name ??= shipNameIn(row!.text);
  if (!row!.text.includes('!')) input.refuse(CUT_OFF, start + row!.text.length);

  const setting = settingOf(input);
  const body = new RleBody(input, setting, start + fields.length, 0, 0);
  body.read();
  for (const { text, at } of input.lines(body.at)) {
    if (!FIELDS.test(text)) continue;
    input.noticeMorePatterns(at);
    break;
  }
  return { tree: body.painter.finish(), setting };
}

export const sss = {
  name: 'sss',
  label: '5S',
  extensions: ['sss', 'sss.txt'],
  bySignature: ({ text, at }) => (FIELDS.test(text) ? at : undefined),
  read: readSss,
} as const satisfies Format;
