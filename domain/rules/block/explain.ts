import { countBits } from '../../cells/arithmetic.ts';
import { ALIVE, DEAD, type CellState } from '../../cells/cell.ts';
import { msg, type Message } from '../../text/message.ts';
import { nextState, type Rule } from '../rule.ts';
import { arrangementOf, letterOf, NEIGHBOUR_MASKS, type Arrangement } from './arrangement.ts';
import { holdsAt, neighbourCounts, togglesOf, type RuleToggles } from './toggles.ts';

export interface Explanation {
  readonly next: CellState;
  /** For each neighbour, in the rule's order, whether the rule listens to it. */
  readonly counts: readonly boolean[];
  readonly outcome: Message;
  readonly reason: Message;
  /** The number of live neighbours, where that alone decides. */
  readonly count?: number;
}

export function lifeOrDeath(state: CellState, next: CellState): Message {
  if (state === DEAD) return next === ALIVE ? msg('This cell will be born.') : msg('This cell stays dead.');
  if (state !== ALIVE) return msg('This cell is dying.');
  return next === ALIVE ? msg('This cell will survive.') : msg('This cell will die.');
}

export const fadingReason = (rule: Rule, state: CellState): Message =>
  msg('Whatever its neighbours do, it fades for {steps} more {steps|generation|generations}.', {
    steps: rule.states - state,
  });

function reasonOf(
  rule: Rule,
  toggles: RuleToggles | null,
  state: CellState,
  arrangement: Arrangement,
): Message {
  const count = countBits(arrangement);
  if (state > ALIVE) return fadingReason(rule, state);
  if (!toggles)
    return msg(
      'It has {count} live {count|neighbour|neighbours}, and this rule goes by exactly where they stand.',
      { count },
    );
  const list = state === ALIVE ? toggles.survival : toggles.birth;
  if (holdsAt(list, count) === 'mixed') {
    return msg(
      'It has {count} live {count|neighbour|neighbours} in the arrangement “{term}”, and this rule goes by the arrangement.',
      {
        count,
        term: `${count}${letterOf(arrangement, toggles.suffix)}`,
      },
    );
  }
  const allowed = neighbourCounts(toggles.suffix).filter((other) => holdsAt(list, other));
  const [others, last] = [allowed.slice(0, -1).join(', '), String(allowed.at(-1))];
  const values = { count, allowed: others ? msg('{others} or {last}', { others, last }) : last };
  if (state === DEAD) {
    return allowed.length === 0
      ? msg('Under this rule no cell is ever born.')
      : msg('It has {count} live {count|neighbour|neighbours}. A birth needs {allowed}.', values);
  }
  if (allowed.length === 0) return msg('Under this rule no cell ever survives.');
  if (count < allowed[0]!)
    return msg(
      'It has {count} live {count|neighbour|neighbours}, which is too few. Survival needs {allowed}.',
      values,
    );
  if (count > allowed.at(-1)!)
    return msg(
      'It has {count} live {count|neighbour|neighbours}, which is too many. Survival needs {allowed}.',
      values,
    );
  return msg('It has {count} live {count|neighbour|neighbours}. Survival needs {allowed}.', values);
}

/** Why a cell will live or die under a block rule, for a learner. */
export function explainBlock(rule: Rule, state: CellState, neighbours: readonly CellState[]): Explanation {
  const toggles = togglesOf(rule);
  const counted = NEIGHBOUR_MASKS[toggles?.suffix ?? ''];
  const next = nextState(rule, state, neighbours);
  const arrangement = arrangementOf(neighbours) & counted;
  const count = countBits(arrangement);
  const goesByCount =
    toggles && holdsAt(state === ALIVE ? toggles.survival : toggles.birth, count) !== 'mixed';
  return {
    next,
    counts: neighbours.map((_, i) => Boolean(counted & (1 << i))),
    outcome: lifeOrDeath(state, next),
    reason: reasonOf(rule, toggles, state, arrangement),
    count: goesByCount ? count : undefined,
  };
}
