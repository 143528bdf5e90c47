// An input can hold rule files beside its pattern, and a zip can hold several patterns.
import { takeRuleFiles } from '../rules/files/embedded.ts';
import { finderAmong, type FindRule } from '../rules/files/finder.ts';
import type { RuleFile } from '../rules/files/rule-file.ts';
import { excerpt, msg } from '../text/message.ts';
import { problem, refuse, unwrap } from '../text/problem.ts';
import type { Pattern, ReadOptions } from './pattern.ts';
import { readPatternText } from './read-text.ts';
import { requireInputSize } from './limits.ts';

export interface PatternText {
  /** Its path, if it is in a zip. */
  readonly path?: string;
  /** Without any rule files. */
  readonly text: string;
}

export interface Contents {
  readonly patterns: readonly PatternText[];
  readonly ruleFiles: readonly RuleFile[];
}

/** Tells a pattern from the words round a rule file. */
const HAS_CELLS = /[\dboA-X]!|[boA-X]\d*\$|^\s*x\s*=|^\s*\[M2\]|^[.O*]{2,}\s*$/m;

export function contentsOfText(text: string, path?: string): Contents {
  requireInputSize(text.length);
  const { files, rest } = takeRuleFiles(text);
  return {
    patterns: files.length === 0 || HAS_CELLS.test(rest) ? [{ path, text: rest }] : [],
    ruleFiles: files.map((file) => ({ ...file, path })),
  };
}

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
