import { excerpt, msg } from '../../text/message.ts';
import { cellsOfSpelling } from '../apgcode.ts';
import { APGCODE } from './apgcode-shape.ts';
import type { ReadCells } from './assemble.ts';
import type { Reader } from './reader.ts';
import { Painter } from './painter.ts';
import { settingOf } from './setting.ts';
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
  const stray = code.search(/[^a-z\d_]/);
  if (stray >= 0) source.refuseCharacter(codeStart + stray);
  if (code.length > MAX_CODE_LENGTH) {
    source.refuse(
      msg('The apgcode is too long: the limit is {limit} characters.', { limit: MAX_CODE_LENGTH }),
      start,
    );
  }

  const end = start + whole.length;
  const refuseAsBroken = () =>
    source.refuse(msg('The apgcode “{code}” is cut off, broken across lines or mistyped.', quoted), start);
  const wrapped = /^\s+(?!x[spq]\d+_)[a-z]*\d[a-z\d_]*\s*$/m.exec(text.slice(end, end + 999))?.index === 0;
  // A layer ends with a cell. Only one that is followed by others can be empty, and so can nothing at all.
  const layers = code.split('_').map((layer) => layer.replace(/y./g, 'w'));
  const mayBeEmpty = (i: number) => i < layers.length - 1 || Number(number) === 0;
  if (wrapped || !layers.every((layer, i) => /[1-9a-v]$/.test(layer) || (layer === '0' && mayBeEmpty(i))))
    refuseAsBroken();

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
  const setting = settingOf(source, source.options.ruleOfCodes);
  const cells = cellsOfSpelling(code, setting.rule);
  if (!cells) {
    const values = { ...quoted, rule: setting.rule.notation };
    source.refuse(
      msg(
        'The apgcode “{code}” has states that the rule {rule} lacks. Put its own rule after it, as in xq1_03_3/g3b2s.',
        values,
      ),
      start,
    );
  }
  if (kind.toLowerCase() === 's' && cells.length !== Number(number)) refuseAsBroken();
  const painter = new Painter(setting.depth);
  for (const { x, y, state } of cells) painter.run(x, y, 1, state);
  return { tree: painter.finish(), setting };
}

function findCode(source: Source): number | undefined {
  for (const { text, at } of source.lines()) {
    const start = isComment(text) ? -1 : text.search(APGCODE);
    if (start >= 0) return at + start;
  }
  return undefined;
}

export const apgcode: Reader = { format: 'apgcode', bySearch: findCode, read: readApgcode };
