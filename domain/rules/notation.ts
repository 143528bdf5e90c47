import { excerpt, msg } from '../text/message.ts';
import { attempt, refuse, type Result } from '../text/problem.ts';
import { ALIVE, DEAD, MAX_STATES } from '../cells/cell.ts';
import { tabulate, type Rule, type RuleFunction } from './rule.ts';
import { parseTopologySuffix, type Topology } from '../world/topology.ts';
import { FAMILIES, OTHER_FAMILIES, type RuleParts } from './families.ts';
import { notationOfName } from './named.ts';

const MAX_RULE_LENGTH = 400;

function canonical(parts: RuleParts): Rule {
  const notation = FAMILIES.reduce<string | null>((found, family) => found ?? family.write(parts), null)!;
  return { notation, ...parts };
}

function compile(text: string): Rule {
  const rule = excerpt(text.trim());
  const compact = notationOfName(text) ?? text.replace(/\s/g, '');
  if (!compact) refuse(msg('The rule is empty. Write one like B3/S23.'));
  const parts =
    compact.length <= MAX_RULE_LENGTH &&
    FAMILIES.reduce<RuleParts | null>((found, family) => found ?? family.read(compact, rule), null);
  if (!parts) {
    const family = OTHER_FAMILIES.find(([looksLike]) =>
      looksLike.test(compact.slice(0, MAX_RULE_LENGTH)),
    )?.[1];
    refuse(
      family
        ? msg('“{rule}” is {family}, which Petri does not run.', { rule, family })
        : msg('“{rule}” is not a rule that Petri knows. Write one like B3/S23, B2-a/S12 or 345/2/4.', {
            rule,
          }),
    );
  }
  if (parts.states < 2 || parts.states > MAX_STATES) {
    refuse(msg('The rule “{rule}” must have from 2 to {limit} states.', { rule, limit: MAX_STATES }));
  }
  if (parts.states > 2 && parts.table[0]) {
    refuse(msg('The rule “{rule}” has B0, which a Generations rule cannot have.', { rule }));
  }
  return canonical(parts);
}

/** A batch of files is usually under one rule, which then need be compiled only once. */
let latest: { text: string; rule: Rule } | undefined;

/** Like `parseRule`, but throws its refusal. */
export function ruleOf(text: string): Rule {
  if (latest?.text !== text) latest = { text, rule: compile(text) };
  return latest.rule;
}

/**
 * Reads a rule string or the name of a rule.
 * @example parseRule('B36/S23'), parseRule('B2-a/S12'), parseRule('345/2/4'), parseRule('HighLife')
 */
export const parseRule = (text: string): Result<Rule> => attempt(() => ruleOf(text));

/** Reads a rule that may end in a bounded grid, as in `B3/S23:T40,40`. Throws its refusal. */
export function ruleAndTopologyOf(text: string): { rule: Rule; topology?: Topology } {
  const colon = text.indexOf(':');
  if (colon < 0) return { rule: ruleOf(text) };
  return {
    rule: ruleOf(text.slice(0, colon)),
    topology: parseTopologySuffix(text.slice(colon + 1).replace(/\s/g, '')),
  };
}

/**
 * Compiles your own two-state rule. It runs on the fast path, and is saved and shared like any other.
 * @example const drift = ruleFromFunction((state, [north]) => north);
 */
export function ruleFromFunction(next: RuleFunction): Rule {
  const table = tabulate((state, neighbours) => {
    const answer = next(state, neighbours);
    if (answer === DEAD || answer === ALIVE) return answer;
    return refuse(
      msg(
        'A rule function must return 0 or 1, but it returned {answer} for state {state} with neighbours {neighbours}.',
        {
          answer: excerpt(String(answer)),
          state,
          neighbours: neighbours.join(' '),
        },
      ),
    );
  });
  return canonical({ table, states: 2 });
}

/** Conway's Life, B3/S23. */
export const LIFE: Rule = /* @__PURE__ */ ruleOf('B3/S23');
