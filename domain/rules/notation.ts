import { excerpt, msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { MAX_STATES } from '../cells/cell.ts';
import { FAMILIES, OTHER_FAMILIES } from './families.ts';
import { isRuleName, missingRule } from './missing.ts';
import { notationOfName } from './named.ts';
import { inGollysNotation } from './other-notations.ts';
import type { Rule } from './rule.ts';

/** Enough of a string to tell its family by. */
const TELLING_LENGTH = 400;

function refuseUnknown(text: string, compact: string): never {
  const rule = excerpt(text);
  const family = OTHER_FAMILIES.find(([looksLike]) => looksLike.test(compact.slice(0, TELLING_LENGTH)))?.[1];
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
