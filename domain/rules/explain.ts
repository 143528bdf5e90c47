// Why a cell changes as it does, under each form of rule.
import { ALIVE, DEAD, isIn, type CellState } from '../cells/cell.ts';
import { msg, type Message } from '../text/message.ts';
import { isBlockRule } from './block/block.ts';
import { explainBlock, fadingReason, lifeOrDeath, type Explanation } from './block/explain.ts';
import { isFragile, WALL } from './marked/history.ts';
import { EGGS, KILLERS, lacksPartner } from './marked/investigator.ts';
import { EXTENSIONS, isMarkedRule, neighbourhoodOf, statesNear, type MarkedRule } from './marked/marked.ts';
import { isRangeRule, rangeNeighbourhood, rangeTotal, type RangeRule } from './range/range.ts';
import { clippedSpans, shiftedSpans, type Span } from './range/spans.ts';
import { behaviourOf, nextState, plainRuleOf, type Rule } from './rule.ts';
import { CENTRE, isTreeRule, type TreeRule } from './tree/tree.ts';

/** Whether a neighbour, by its place in the rule's list, belongs to the neighbourhood. Some forms list all eight. */
export function looksAt(rule: Rule, place: number): boolean {
  if (isTreeRule(rule)) return rule.inputs.includes(place);
  const plain = plainRuleOf(rule);
  return !isBlockRule(plain) || isIn(neighbourhoodOf(plain), place);
}

type Neighbours = readonly CellState[];

const joined = (parts: readonly Message[], separator: string): Message =>
  parts.reduce((first, rest) => ({ template: `{first}${separator}{rest}`, values: { first, rest } }));

function changeOf(rule: Rule, state: CellState, next: CellState): Message {
  const { stateName } = behaviourOf(rule);
  return state === next
    ? msg('This cell stays “{state}”.', { state: stateName(state) })
    : msg('This cell turns from “{state}” to “{next}”.', { state: stateName(state), next: stateName(next) });
}

/** Where a marking or a fixture overrules the count of live neighbours. */
function overruling({ marking }: MarkedRule, state: CellState, near: number): Message | false {
  if (marking !== 'Investigator') {
    if (state === WALL) return msg('A wall never changes, and kills the live cells that touch it.');
    const isHarmed = state % 2 === 1 || isFragile(state);
    return isIn(near, WALL) && isHarmed && msg('It touches a wall, which kills it.');
  }
  if (state > ALIVE) return msg('Its neighbours make no difference to it.');
  if (state === ALIVE) return (near & KILLERS) !== 0 && msg('It touches a cell that kills its neighbours.');
  if (near & EGGS) return msg('It touches a cell that brings its neighbours to life.');
  return lacksPartner(near) && msg('Beside a catalyst, a birth needs an ordinary live neighbour.');
}

function explainMarked(rule: MarkedRule, state: CellState, neighbours: Neighbours): Explanation {
  const counted = EXTENSIONS[rule.marking].counted(state);
  const flattened = (cell: CellState) => Number(isIn(counted, cell));
  const plain = explainBlock(rule.plain, flattened(state), neighbours.map(flattened));
  const next = nextState(rule, state, neighbours);
  const overruled = overruling(rule, state, statesNear(neighbours, neighbourhoodOf(rule.plain)));
  return {
    next,
    counts: plain.counts,
    outcome: state <= ALIVE && next <= ALIVE ? lifeOrDeath(state, next) : changeOf(rule, state, next),
    reason: overruled || plain.reason,
    count: overruled ? undefined : plain.count,
  };
}

/** A longer list would not fit beside the picture. */
const MOST_SPANS = 6;

function spansText(spans: readonly Span[]): string {
  const shown = spans.slice(0, MOST_SPANS).map(([low, high]) => (low === high ? low : `${low}–${high}`));
  return shown.join(', ') + (spans.length > MOST_SPANS ? '…' : '');
}

function rangeReason(rule: RangeRule, state: CellState, neighbours: Neighbours): Message {
  if (state > ALIVE) return fadingReason(rule, state);
  const { middle, weights } = rangeNeighbourhood(rule);
  const own = middle * rule.stateWeights[state]!;
  const spans = shiftedSpans(clippedSpans(state === DEAD ? rule.birth : rule.survival, rule.totals), -own);
  if (spans.length === 0)
    return state === DEAD
      ? msg('Under this rule no cell is ever born.')
      : msg('Under this rule no cell ever survives.');
  const values = { count: rangeTotal(rule, state, neighbours) - own, allowed: spansText(spans) };
  const onlyCounts =
    weights.every((weight) => weight === 1) &&
    rule.stateWeights.every((weight, of) => weight === Number(of === ALIVE));
  if (state === DEAD) {
    return onlyCounts
      ? msg('It has {count} live {count|neighbour|neighbours}. A birth needs {allowed}.', values)
      : msg('Its neighbours’ weights add up to {count}. A birth needs {allowed}.', values);
  }
  return onlyCounts
    ? msg('It has {count} live {count|neighbour|neighbours}. Survival needs {allowed}.', values)
    : msg('Its neighbours’ weights add up to {count}. Survival needs {allowed}.', values);
}

/** Whether every path through the diagram, with this state in the centre, ends in the same state. */
function ignoresNeighbours({ inputs, nodes, root, states }: TreeRule, state: CellState): boolean {
  const outcomes = new Set<number>();
  // A set's iterator also visits what is added on the way, which here is the roots of a diagram's later parts.
  const roots = new Set([root]);
  for (const start of roots) {
    let reached = new Set([start]);
    for (const place of inputs) {
      const below = new Set<number>();
      for (const node of reached) {
        if (place === CENTRE) below.add(nodes[node + state]!);
        else for (let branch = 0; branch < states; branch++) below.add(nodes[node + branch]!);
      }
      reached = below;
    }
    for (const end of reached) (end < states ? outcomes : roots).add(end);
  }
  return outcomes.size === 1;
}

function treeReason(rule: TreeRule, state: CellState, near: Neighbours): Message {
  if (ignoresNeighbours(rule, state)) return msg('Its neighbours make no difference to it.');
  const countOf = (wanted: CellState) => near.filter((neighbour) => neighbour === wanted).length;
  if (rule.notation === 'WireWorld' && !rule.file) {
    return msg('It touches {count} electron {count|head|heads}. A wire carries the signal on from 1 or 2.', {
      count: countOf(1),
    });
  }
  const { stateName } = behaviourOf(rule);
  const kinds = [...new Set(near)].filter((kind) => kind !== DEAD).sort((a, b) => a - b);
  if (kinds.length === 0) return msg('The rule says so for a cell with nothing beside it.');
  const counted = kinds.map((kind) => ({
    template: '{count} × {name}',
    values: { count: countOf(kind), name: stateName(kind) },
  }));
  return msg('The rule says so for these neighbours: {neighbours}.', { neighbours: joined(counted, '; ') });
}

/** What a cell becomes and why, under any rule. `neighbours` are in the order of the rule's own. */
export function explainCell(rule: Rule, state: CellState, neighbours: Neighbours): Explanation {
  if (isBlockRule(rule)) return explainBlock(rule, state, neighbours);
  if (isMarkedRule(rule)) return explainMarked(rule, state, neighbours);
  const next = nextState(rule, state, neighbours);
  const counts = neighbours.map((_, place) => looksAt(rule, place));
  if (isRangeRule(rule))
    return { next, counts, outcome: lifeOrDeath(state, next), reason: rangeReason(rule, state, neighbours) };
  const near = neighbours.filter((_, place) => counts[place]);
  const reason = isTreeRule(rule)
    ? treeReason(rule, state, near)
    : msg('The rule says so for these neighbours.');
  return { next, counts, outcome: changeOf(rule, state, next), reason };
}

/** How a cell came to be as it is, from its state and its neighbours a generation ago. Nothing, if it has not changed. */
export function explainPast(rule: Rule, state: CellState, neighbours: Neighbours): Message | undefined {
  const { next, count } = explainCell(rule, state, neighbours);
  const { hasDyingStates, stateName } = behaviourOf(rule);
  if (next === state) return undefined;
  if (state > ALIVE || (rule.states > 2 && !hasDyingStates && count === undefined))
    return msg('A generation ago it was “{state}”.', { state: stateName(state) });
  if (count === undefined)
    return state === DEAD ? msg('This cell has just been born.') : msg('This cell has just died.');
  return state === DEAD
    ? msg('This cell was born because it had {count} live {count|neighbour|neighbours}.', { count })
    : msg('This cell died because it had {count} live {count|neighbour|neighbours}.', { count });
}
