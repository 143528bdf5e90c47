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
import { candidatesIn, choicesAmong, type Candidate, type Choice } from './choices.ts';

interface ReadRequest {
  readonly input: string | Uint8Array;
  /** The user's rule files. */
  readonly known: readonly RuleFile[];
  /** Which of several patterns to read. */
  readonly chosen?: number;
  readonly ruleOfCodes?: Rule;
}

/** An input holds a pattern, or several to choose from, or only rules. */
export type Found = { readonly ruleFiles: readonly RuleFile[] } & (
  | { readonly kind: 'pattern'; readonly pattern: Pattern; readonly path?: string }
  | { readonly kind: 'choice'; readonly choices: readonly Choice[] }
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

export function read(
  { input, known, chosen, ruleOfCodes }: ReadRequest,
  { report }: JobContext<number>,
): Found {
  const { patterns, ruleFiles } = contentsOf(input);
  if (patterns.length === 0) {
    return {
      kind: 'rules',
      ruleFiles,
      rule: ruleFiles.length === 1 ? ruleOfOwnFile(ruleFiles[0]!) : undefined,
    };
  }
  const findRule = finderAmong(known);
  function readOne({ text, linesAbove }: Candidate, onProgress?: (fraction: number) => void) {
    // The empty lines make a message name its line in the whole text.
    const padded = { text: '\n'.repeat(linesAbove) + text };
    return readContents({ patterns: [padded], ruleFiles }, { findRule, ruleOfCodes, onProgress });
  }
  const candidates = candidatesIn(patterns);
  if (candidates.length > 1 && chosen === undefined)
    return { kind: 'choice', ruleFiles, choices: choicesAmong(candidates, readOne) };
  const candidate = candidates[chosen ?? 0]!;
  return { kind: 'pattern', ruleFiles, path: candidate.path, pattern: readOne(candidate, report) };
}
