import { DEAD, depthFor, type CellState } from '../../cells/cell.ts';
import { LIFE, ruleOf } from '../../rules/notation.ts';
import { markingUnder } from '../../rules/marked/convert.ts';
import { WALL } from '../../rules/marked/history.ts';
import { behaviourOf, hasMarkings, type Rule } from '../../rules/rule.ts';
import { msg } from '../../text/message.ts';
import { attempt, unwrap } from '../../text/problem.ts';
import { parseTopologySuffix, PLANE, type Topology } from '../../world/topology.ts';
import type { Input } from './input.ts';

/** The rule and board that a file's cells are read under. */
export interface Setting {
  readonly rule: Rule;
  readonly depth: number;
  /** The board that the file's coordinates refer to, whatever the options ask for. */
  readonly declared: Topology;
  /** Whether the file's states are those of History or Super, and the rule that was asked for lacks them. */
  readonly dropsHistory: boolean;
  /** What a state in the file stands for under the rule. Refuses one that it cannot stand for. */
  readonly stateOf: (written: number, at: number) => CellState;
}

const HISTORY = /(?:History|Super)$/i;

export function settingOf(input: Input, unnamed = LIFE): Setting {
  const { notes, options } = input;
  const [, name = '', suffix] = /^([^:]*)(?::(.*))?/.exec(notes.rule?.text ?? '')!;
  const at = notes.rule?.at;
  const named = () => options.findRule?.(name.trim()) ?? ruleOf(name.trim());
  const rule = options.rule ?? (notes.rule ? input.within(at, named) : unnamed);
  const dropsHistory = Boolean(options.rule) && HISTORY.test(name.trim()) && !hasMarkings(rule);
  const board = attempt(() =>
    suffix === undefined ? PLANE : parseTopologySuffix(suffix.replace(/\s/g, '')),
  );
  const declared = options.topology && !board.ok ? PLANE : input.within(at, () => unwrap(board));
  if (dropsHistory) input.notice(msg('The history states were dropped, and only the live cells kept.'));

  for (const notice of behaviourOf(rule).notices ?? []) input.notice(notice);

  let warned = false;
  const stateOf = (state: number, where: number) => {
    if ((options.rule && hasMarkings(rule)) || (dropsHistory && state !== WALL))
      return markingUnder(rule, state);
    if (!dropsHistory && state < rule.states) return state;
    const values = { rule: rule.notation, state: String(state) };
    if (!options.rule) input.refuse(msg('The rule {rule} has no state {state}.', values), where);
    if (!warned) {
      input.notice(
        msg(
          'The rule {rule} has no state {state}. Such cells are dead now, so the pattern may run differently.',
          values,
        ),
        where,
      );
    }
    warned = true;
    return DEAD;
  };
  return { rule, depth: depthFor(rule.states), declared, dropsHistory, stateOf };
}
