import { MAX_STATES } from '../cells/cell.ts';
import { excerpt, msg, type Message } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { readBlockRule } from './block/notation.ts';
import { readBuiltInRule } from './built-in/built-in.ts';
import { readMarkedRule } from './marked/marked.ts';
import { isRuleName, missingRule, notationOfName } from './named.ts';
import { readRangeRule } from './range/notation.ts';
import { inGollysNotation } from './range/other-notations.ts';
import type { Rule } from './rule.ts';

/**
 * Reads a rule string that has no spaces and no bounded grid. It gives null for another family's string, and refuses a
 * faulty one of its own. `quoted` is the string as messages should show it.
 */
type Family = (text: string, quoted: string) => Rule | null;

/** The first to know a string reads it. */
export const FAMILIES: readonly Family[] = [readBuiltInRule, readMarkedRule, readBlockRule, readRangeRule];

/** Families that exist elsewhere, recognised only so that they can be refused by name. */
const OTHER_FAMILIES: readonly (readonly [RegExp, Message])[] = [
  [/^MS?,?D?\d+[,;]/i, msg('a Margolus rule')],
  [/^B[\d-a-z]*\/?S.*\|/i, msg('an alternating rule')],
];

/** Only this much of a string is matched against `OTHER_FAMILIES`, so that a huge one is refused quickly. */
const LONGEST_MATCHED = 400;

function refuseUnknown(text: string, compact: string): never {
  const rule = excerpt(text);
  const family = OTHER_FAMILIES.find(([looksLike]) => looksLike.test(compact.slice(0, LONGEST_MATCHED)))?.[1];
  if (family) refuse(msg('“{rule}” is {family}, which Petri does not run.', { rule, family }));
  if (isRuleName(text)) refuse(missingRule(text));
  refuse(
    msg('“{rule}” is not a rule that Petri knows. Write one like B3/S23, B2-a/S12 or 345/2/4.', { rule }),
  );
}

function compile(text: string): Rule {
  const quoted = excerpt(text);
  const written = text.replace(/\s/g, '');
  const compact = notationOfName(text) ?? inGollysNotation(written) ?? written;
  if (!compact) refuse(msg('The rule is empty. Write one like B3/S23.'));
  for (const read of FAMILIES) {
    const rule = read(compact, quoted);
    if (!rule) continue;
    if (rule.states >= 2 && rule.states <= MAX_STATES) return rule;
    refuse(msg('The rule “{rule}” must have from 2 to {limit} states.', { rule: quoted, limit: MAX_STATES }));
  }
  return refuseUnknown(text, compact);
}

/** A batch of files is usually under one rule, which then need be compiled only once. */
let latest: { text: string; rule: Rule } | undefined;

/** Reads a rule string or the name of a rule. Throws its refusal. */
export function ruleOf(text: string): Rule {
  if (latest?.text !== text) latest = { text, rule: compile(text.trim()) };
  return latest.rule;
}

/** Conway's Life, B3/S23. */
export const LIFE: Rule = /* @__PURE__ */ ruleOf('B3/S23');
