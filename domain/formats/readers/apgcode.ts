import { ALIVE } from '../../cells/cell.ts';
import { excerpt, msg } from '../../text/message.ts';
import { decodeWechsler } from '../wechsler.ts';
import { APGCODE } from './apgcode-shape.ts';
import type { ReadCells } from './assemble.ts';
import type { Reader } from './reader.ts';
import { Painter } from './painter.ts';
import { isComment, type Source } from './source.ts';

const MAX_CODE_LENGTH = 1_000_000;

function readApgcode(source: Source, start: number): ReadCells {
  const { text, notes } = source;
  const [whole, kind, number, written = '', rule] = APGCODE.exec(text.slice(start))!;
  const code = written.toLowerCase();
  const quoted = { code: excerpt(whole) };
  if (!kind)
    source.refuse(msg('The apgcode “{code}” holds no cells: only xs, xp and xq codes do.', quoted), start);
  const codeStart = start + whole.indexOf('_') + 1;
  const stray = code.search(/[^a-z\d]/);
  if (stray >= 0) source.refuseCharacter(codeStart + stray);
  if (code.length > MAX_CODE_LENGTH) {
    source.refuse(
      msg('The apgcode is too long: the limit is {limit} characters.', { limit: MAX_CODE_LENGTH }),
      start,
    );
  }

  const cells = decodeWechsler(code);
  const end = start + whole.length;
  const wrapped = /^\s+[a-z]*\d[a-z\d]*\s*$/m.exec(text.slice(end, end + 999))?.index === 0;
  const ending = code.replace(/y./g, 'w');
  const complete = kind.toLowerCase() === 's' ? cells.length === Number(number) : /[1-9a-v]$/.test(ending);
  if (!complete || !code || ending.endsWith('y') || wrapped) {
    source.refuse(msg('The apgcode “{code}” is cut off, broken across lines or mistyped.', quoted), start);
  }

  for (const line of source.lines()) {
    if (line.text && (line.at > start || line.at + line.text.length < end)) notes.add(line);
  }
  for (const line of source.lines(end)) {
    if (isComment(line.text) || !APGCODE.test(line.text.replaceAll(`${kind}${number}_${written}`, '')))
      continue;
    source.noticeMorePatterns(line.at);
    break;
  }
  if (rule) notes.declaredRule = { text: rule, at: end - rule.length };
  const painter = new Painter();
  for (const { x, y } of cells) painter.run(x, y, 1, ALIVE);
  return { tree: painter.finish() };
}

function findCode(source: Source): number | undefined {
  for (const { text, at } of source.lines()) {
    const start = isComment(text) ? -1 : text.search(APGCODE);
    if (start >= 0) return at + start;
  }
  return undefined;
}

export const apgcode: Reader = { format: 'apgcode', bySearch: findCode, read: readApgcode };
