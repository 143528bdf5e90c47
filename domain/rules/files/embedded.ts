// Finds rule files in a text: alone, after the `!` of an RLE, above one as in a forum post, or in a Macrocell's comments.
import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import type { RuleFile } from './rule-file.ts';

/** The first group is what a mail's quoting, or Macrocell's `#@`, has put before every line. */
const START = /^([\s>]*|#@ ?)(?:\[code\]|```)?@RULE(?:\s+(\S*)|$)/;
const END_OF_QUOTATION = /^\s*(?:```|~~~)|\[\/code\]|<\/(?:pre|code)>/;
const PATTERN_START = /^\s*(?:x\s*=\s*\d+\s*,\s*y\s*=|\[M2\])/;
const PATTERN_NOTE = /^\s*#(?:CXRLE|[CNO])\s/;
const LINE_END = /\r?\r?\n|\r/;

/** The line of the table or tree in the file that starts here; without one, of its first section. */
function endOfDescription(lines: readonly string[], start: number, margin: RegExp): number {
  let firstSection = Infinity;
  for (let at = start + 1; at < lines.length; at++) {
    if (START.test(lines[at]!) && at > firstSection) break;
    const line = lines[at]!.replace(margin, '');
    if (/^\s*@(?:TABLE|TREE)\s*$/.test(line)) return at;
    if (/^\s*@[A-Z]/.test(line)) firstSection = Math.min(firstSection, at);
  }
  return firstSection;
}

function readFile(lines: readonly string[], start: number): { file: RuleFile; end: number } {
  const [whole, lead = '', name = ''] = START.exec(lines[start]!)!;
  const isCommented = lead.startsWith('#@');
  const margin = isCommented ? /^#@ ?/ : lead.includes('>') ? /^[\s>]*/ : /^/;
  const own = [lines[start]!.slice(whole.indexOf('@RULE'))];
  // The description may quote a pattern, but no later section does.
  const described = endOfDescription(lines, start, margin);
  for (let at = start + 1; at < lines.length; at++) {
    const inSections = at > described;
    if (START.test(lines[at]!) && inSections) break;
    if (isCommented && !margin.test(lines[at]!)) break;
    const line = lines[at]!.replace(margin, '');
    if (inSections && PATTERN_START.test(line)) {
      while (PATTERN_NOTE.test(own.at(-1)!)) own.pop();
      break;
    }
    const close = inSections && !/^\s*["#]/.test(line) ? line.search(END_OF_QUOTATION) : -1;
    own.push(close < 0 ? line : line.slice(0, close));
    if (close >= 0) break;
  }
  const text = `${own.join('\n').trimEnd()}\n`;
  return { file: { name, text, firstLine: start + 1 }, end: start + own.length };
}

/** The rule files in a text, and the rest of it. The rest keeps its line numbers. */
export function takeRuleFiles(text: string): { files: RuleFile[]; rest: string } {
  if (!text.includes('@RULE')) return { files: [], rest: text };
  // A lost line end can leave the rule on the pattern's last line.
  const parted = text.replace(/[\u200b\ufeff]/g, '').replace(/^([\w.$]*!)[^\S\r\n]*(?=@RULE\s)/gm, '$1\n');
  const lines = parted.split(LINE_END);
  const files: RuleFile[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (!START.test(lines[at]!)) continue;
    const { file, end } = readFile(lines, at);
    files.push(file);
    lines.fill('', at, end);
  }
  return { files, rest: files.length > 0 ? lines.join('\n') : text };
}

/** The first rule file in a text that is meant to hold one. */
export const ruleFileIn = (text: string): RuleFile =>
  takeRuleFiles(text).files[0] ??
  refuse(msg('A rule file must have a line that starts with @RULE and its name.'));
