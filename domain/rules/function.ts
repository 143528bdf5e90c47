// A host's own rule, given as a function.
import { ALIVE, DEAD, MAX_STATES } from '../cells/cell.ts';
import { excerpt, msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { tabulate, type BlockRule } from './block/block.ts';
import { blockRule } from './block/notation.ts';
import { writeAppearance } from './files/appearance.ts';
import { isReservedName } from './files/finder.ts';
import { ruleOfFile } from './files/rule-file.ts';
import { writeTree } from './files/tree-section.ts';
import { isRuleName } from './named.ts';
import type { Rule, RuleFunction } from './rule.ts';
import { diagramOfFunction, MOORE_INPUTS, treeRule, VON_NEUMANN_INPUTS } from './tree/diagram.ts';

/** What `ruleFromFunction` needs to know about a rule of many states. */
export interface RuleOptions {
  /** From 2 to 7, or to 34 with the von Neumann neighbourhood. */
  readonly states: number;
  /** With `vonNeumann` the function is asked only about the four nearest neighbours, and the corners are always 0. */
  readonly neighbourhood?: 'Moore' | 'vonNeumann';
  /** Letters, digits, - and _. By default it is made from what the rule does. */
  readonly name?: string;
  /** By state. */
  readonly names?: readonly string[];
  /** By state, as 0xRRGGBB. */
  readonly colours?: readonly number[];
}

/** The function is asked about every block, which takes about a second at this limit. */
const MAX_CALLS = 50_000_000;

const checked =
  (next: RuleFunction, states: number): RuleFunction =>
  (state, neighbours) => {
    // A copy, because the function may sort it.
    const answer = next(state, neighbours.slice());
    if (Number.isInteger(answer) && answer >= 0 && answer < states) return answer;
    return refuse(
      msg(
        'A rule function must return a state from 0 to {last}, but it returned {answer} for state {state} with neighbours {neighbours}.',
        { last: states - 1, answer: excerpt(String(answer)), state, neighbours: neighbours.join(' ') },
      ),
    );
  };

export function blockRuleFromFunction(next: RuleFunction): BlockRule {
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
  return blockRule({ table, states: 2 });
}

/** It is written out as a rule file, so that it is saved and shared like any other. */
export function treeRuleFromFunction(next: RuleFunction, options: RuleOptions): Rule {
  const { states, neighbourhood, names = [], colours = [] } = options;
  const inputs = neighbourhood === 'vonNeumann' ? VON_NEUMANN_INPUTS : MOORE_INPUTS;
  if (!Number.isInteger(states) || states < 2 || states > MAX_STATES || states ** inputs.length > MAX_CALLS) {
    refuse(
      msg(
        'A rule function can have 2 to 7 states, or up to 34 with the von Neumann neighbourhood, not {states}. For more, write a rule table.',
        { states: excerpt(String(states)) },
      ),
    );
  }
  if (options.name !== undefined && (!isRuleName(options.name) || isReservedName(options.name))) {
    const name = excerpt(options.name);
    refuse(
      msg('“{name}” cannot be a rule’s name. Use letters, digits, - and _, and no rule string.', { name }),
    );
  }
  const diagram = diagramOfFunction({ states, inputs, next: checked(next, states) });
  const name = options.name ?? `Custom_${treeRule(diagram, { notation: '' }).digest.slice(0, 8)}`;
  const lines = [`@RULE ${name}`, '', ...writeTree(diagram), ...writeAppearance(names, colours), ''];
  return ruleOfFile({ name, text: lines.join('\n') });
}
