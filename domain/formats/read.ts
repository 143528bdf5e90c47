import { ruleFileIn } from '../rules/files/embedded.ts';
import { finderAmong, type FindRule } from '../rules/files/finder.ts';
import { LIFE, ruleOf } from '../rules/notation.ts';
import { sameRule } from '../rules/rule.ts';
import { excerpt, msg } from '../text/message.ts';
import { attempt, problem, refuse, unwrap, type Result } from '../text/problem.ts';
import type { World } from '../world/world.ts';
import { APGCODE } from './apgcode.ts';
import { FORMATS } from './files/list.ts';
import { b0Notice } from './golly.ts';
import { requireInputSize } from './limits.ts';
import type { Pattern, ReadOptions } from './pattern.ts';
import { assemble } from './reading/assemble.ts';
import { isComment, Input } from './reading/input.ts';
import { tidy } from './reading/tidy.ts';
import { contentsOf, type Contents } from './unpack.ts';

type Known = (typeof FORMATS)[number];

interface Found {
  readonly format: Known;
  readonly start: number;
}

function firstFormat(test: (format: Known) => number | undefined): Found | undefined {
  for (const format of FORMATS) {
    const start = test(format);
    if (start !== undefined) return { format, start };
  }
  return undefined;
}

function bySignature(input: Input): Found | undefined {
  for (const line of input.lines()) {
    const found = firstFormat((format) => format.bySignature?.(line, input));
    if (found) return found;
  }
  return undefined;
}

function byCells(input: Input): Found | undefined {
  for (const line of input.lines()) {
    // An apgcode may be the title of a pattern in another format.
    if (!line.text || isComment(line.text) || APGCODE.test(line.text)) continue;
    const found = firstFormat((format) => format.byCells?.(line, input));
    if (found) return found;
  }
  return undefined;
}

/** Tells the format by content. */
function detect(input: Input): Found {
  const start = input.text.search(/\S/);
  if (start < 0) input.refuse(msg('The input is empty: there is no pattern in it.'));
  const found = bySignature(input) ?? byCells(input) ?? firstFormat((format) => format.bySearch?.(input));
  if (found) return found;
  const labels = [...new Set(FORMATS.map(({ label }) => label))].sort((a, b) => a.localeCompare(b, 'en'));
  return input.refuse(
    msg('No pattern was found. The formats are: {formats}.', { formats: labels.join(', ') }),
    start,
  );
}

const OTHER_RULE = /\bB(?!3\/S23\b)\d[\w-]{0,99}\/S[\w-]{0,99}/i;

/** A rule that is only spoken of, as in “this is in B36/S23”, may or may not be the pattern's own. */
function noticeOtherRule(input: Input): void {
  const { text, notes, options } = input;
  // A rule that was noted and not applied came after the cells.
  const mention = notes.rule ?? { text, at: 0 };
  const found = !options.rule && mention.text.includes('/') && OTHER_RULE.exec(mention.text);
  if (!found) return;
  input.notice(
    msg('The text mentions the rule {rule}, but the pattern does not state it, so it runs under Life.', {
      rule: found[0],
    }),
    mention.at + found.index,
  );
}

function noticeOverruledTag(input: Input, world: World): void {
  const { declaredRule, taggedRule } = input.notes;
  if (!declaredRule || !taggedRule || input.options.rule) return;
  const tagged = attempt(() => ruleOf(taggedRule.text.split(':')[0]!));
  // A bare #N stands for Life only where nothing else names a rule.
  if (!tagged.ok || taggedRule.text === 'Life' || sameRule(tagged.value, world.rule)) return;
  const rule = excerpt(taggedRule.text);
  input.notice(
    msg('The rule {rule} was passed over, because the header names another.', { rule }),
    taggedRule.at,
  );
}

function read(text: string, options: ReadOptions): Pattern {
  requireInputSize(text.length);
  const input = new Input(tidy(text), options);
  const { format, start } = detect(input);

  const world = assemble(input, format.read(input, start));
  if (world.rule.notation === LIFE.notation) noticeOtherRule(input);
  noticeOverruledTag(input, world);
  const { name, author, comments, rule } = input.notes;
  const ownRule = options.rule ? undefined : rule;
  const aboutB0 = (ownRule || world.topology.kind === 'plane') && b0Notice(world);
  if (aboutB0) input.notice(aboutB0, ownRule?.at);
  if (text.includes('\ufffd')) {
    const at = input.text.indexOf('\ufffd');
    input.notice(
      msg('Some text is not UTF-8, and its letters were lost. Save the file as UTF-8 to keep them.'),
      at < 0 ? undefined : at,
    );
  }
  options.onProgress?.(1);
  return {
    world,
    format: format.name,
    name,
    author,
    comments,
    notices: input.notices,
    declaresRule: Boolean(rule),
  };
}

/** Reads text that is known to have no rule file in it. */
export const readPatternText = (text: string, options: ReadOptions = {}): Result<Pattern> =>
  attempt(() => {
    try {
      return read(text, options);
    } catch (error) {
      if (error instanceof RangeError) refuse(msg('The pattern is too large for the memory at hand.'));
      throw error;
    }
  });

/** Reads the first pattern. The rule files that came with it are preferred to those of the options. */
export function readContents({ patterns, ruleFiles }: Contents, options: ReadOptions = {}): Pattern {
  const [first] = patterns;
  if (!first) {
    const rule = excerpt(ruleFiles[0]!.name);
    refuse(msg('This holds the rule {rule}, but no pattern. Open a pattern that uses the rule.', { rule }));
  }
  const findOwn = finderAmong(ruleFiles);
  const findRule: FindRule = (name) => findOwn(name) ?? options.findRule?.(name);
  const pattern = unwrap(readPatternText(first.text, { ...options, findRule }));
  if (patterns.length === 1) return pattern;
  const notice = msg('The zip holds {count} {count|pattern|patterns}. Only the first, {file}, was read.', {
    count: patterns.length,
    file: first.path!,
  });
  return { ...pattern, notices: [problem(notice), ...pattern.notices] };
}

const namedFile = (text: string) => {
  const file = ruleFileIn(text);
  return { ...file, path: `${file.name}.rule` };
};

/** Reads text or a file's bytes, which may be gzipped or a zip, with any rule files in it. */
export const readPattern = (
  input: string | ArrayBufferLike | ArrayBufferView,
  options: ReadOptions = {},
): Result<Pattern> =>
  attempt(() => {
    const findRule = options.ruleFiles ? finderAmong(options.ruleFiles.map(namedFile)) : options.findRule;
    return readContents(contentsOf(input), { ...options, findRule });
  });
