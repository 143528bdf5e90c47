import { excerpt, msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { MAX_STATES } from '../cells/cell.ts';
import { FAMILIES, OTHER_FAMILIES } from './families.ts';
import { isRuleName, missingRule } from './missing.ts';
import { notationOfName } from './named.ts';
import type { Rule } from './rule.ts';

/** Enough of a string to tell its family by. */
const TELLING_LENGTH = 400;

function compile(text: string): Rule {
  const rule = excerpt(text.trim());
  const compact = notationOfName(text) ?? text.replace(/\s/g, '');
  if (!compact) refuse(msg('The rule is empty. Write one like B3/S23.'));
  const found = FAMILIES.reduce<Rule | null>((known, read) => known ?? read(compact, rule), null);
  if (!found) {
    const family = OTHER_FAMILIES.find(([looksLike]) =>
      looksLike.test(compact.slice(0, TELLING_LENGTH)),
    )?.[1];
    if (!family && isRuleName(text.trim())) refuse(missingRule(text.trim()));
    refuse(
      family
        ? msg('“{rule}” is {family}, which Petri does not run.', { rule, family })
        : msg('“{rule}” is not a rule that Petri knows. Write one like B3/S23, B2-a/S12 or 345/2/4.', {
            rule,
          }),
    );
  }
  if (found.states < 2 || found.states > MAX_STATES) {
    refuse(msg('The rule “{rule}” must have from 2 to {limit} states.', { rule, limit: MAX_STATES }));
  }
  return found;
}

/** A batch of files is usually under one rule, which then need be compiled only once. */
let latest: { text: string; rule: Rule } | undefined;

/** Reads a rule string or the name of a rule. Throws its refusal. */
export function ruleOf(text: string): Rule {
  if (latest?.text !== text) latest = { text, rule: compile(text) };
  return latest.rule;
}
