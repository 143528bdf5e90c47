import { contentsOf, readContents, type Pattern } from '../../../../domain/formats/index.ts';
import {
  definesRule,
  finderAmong,
  isReservedName,
  ruleOfFile,
  type Rule,
  type RuleFile,
} from '../../../../domain/rules/index.ts';
import { msg, refuse } from '../../../../domain/text/index.ts';
import type { JobContext } from '../../../../hooks/workers/index.ts';

export interface ReadRequest {
  readonly input: string | Uint8Array;
  /** The user's rule files. */
  readonly known: readonly RuleFile[];
  /** Which of a zip's patterns to read. */
  readonly path?: string;
}

/** An input holds a pattern, or several to choose from, or only rules. */
export type Found = { readonly ruleFiles: readonly RuleFile[] } & (
  | { readonly kind: 'pattern'; readonly pattern: Pattern }
  | { readonly kind: 'choice'; readonly paths: readonly string[] }
  | { readonly kind: 'rules'; readonly rule?: Rule }
);

/** Undefined for a file that only lends its names, colours or icons to others. */
function ruleOfOwnFile(file: RuleFile): Rule | undefined {
  if (file.name.endsWith('-shared') && !definesRule(file)) return undefined;
  if (isReservedName(file.name)) {
    refuse(msg('Petri has the rule {rule} built in, and a file cannot replace it.', { rule: file.name }));
  }
  return ruleOfFile(file);
}

export function read({ input, known, path }: ReadRequest, { report }: JobContext<number>): Found {
  const contents = contentsOf(input);
  const { ruleFiles } = contents;
  const patterns = contents.patterns.filter((pattern) => path === undefined || pattern.path === path);
  if (patterns.length > 1)
    return { kind: 'choice', ruleFiles, paths: patterns.map((pattern) => pattern.path!) };
  if (patterns.length === 0) {
    return {
      kind: 'rules',
      ruleFiles,
      rule: ruleFiles.length === 1 ? ruleOfOwnFile(ruleFiles[0]!) : undefined,
    };
  }
  const pattern = readContents({ patterns, ruleFiles }, { findRule: finderAmong(known), onProgress: report });
  return { kind: 'pattern', ruleFiles, pattern };
}
