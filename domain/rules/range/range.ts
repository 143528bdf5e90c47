// The form of Larger than Life and HROT: a cell goes by a weighted total of the cells round it.
import { ALIVE, DEAD, nameWithDying, nextWithDying, type CellState, type Offset } from '../../cells/cell.ts';
import type { Orientation } from '../orientations.ts';
import type { Behaviour, Form, Lattice, Rule } from '../rule.ts';
import { middleWeight, reachOf, stencilOf } from './shapes.ts';
import { gapsBetween, inSpans, mirroredSpans, type Span } from './spans.ts';

export const MAX_RANGE = 500;

export interface RangeRule extends Rule {
  readonly form: 'range';
  readonly range: number;
  /** As `stencilOf` takes it. */
  readonly shape: string;
  readonly lattice: Lattice;
  /** What a cell in each state adds to a total, before its place's weight. */
  readonly stateWeights: readonly number[];
  /** The sum of the stencil's weights. */
  readonly weightSum: number;
  /** The least and the greatest total there can be. */
  readonly totals: Span;
  /** The totals over the whole stencil, its middle too, that give birth and survival. */
  readonly birth: readonly Span[];
  readonly survival: readonly Span[];
}

export const isRangeRule = (rule: Rule): rule is RangeRule => rule.form === 'range';

/** The total where every cell is in one state. */
export const uniformTotal = (rule: RangeRule, state: CellState): number =>
  rule.weightSum * rule.stateWeights[state]!;

/** The places that count, other than the middle, in reading order. */
export interface RangeNeighbourhood {
  readonly offsets: readonly Offset[];
  readonly weights: readonly number[];
  readonly middle: number;
}

const neighbourhoods = /* @__PURE__ */ new WeakMap<RangeRule, RangeNeighbourhood>();

export function rangeNeighbourhood(rule: RangeRule): RangeNeighbourhood {
  const known = neighbourhoods.get(rule);
  if (known) return known;
  const stencil = stencilOf(rule);
  const width = 2 * stencil.across + 1;
  const offsets: Offset[] = [];
  const weights: number[] = [];
  stencil.weights.forEach((weight, place) => {
    if (weight === 0 || place === stencil.weights.length >> 1) return;
    offsets.push([(place % width) - stencil.across, Math.floor(place / width) - stencil.down]);
    weights.push(weight);
  });
  const neighbourhood = { offsets, weights, middle: middleWeight(stencil) };
  neighbourhoods.set(rule, neighbourhood);
  return neighbourhood;
}

/** The total that `birth` and `survival` are compared with. */
export function rangeTotal(rule: RangeRule, state: CellState, neighbours: readonly CellState[]): number {
  const { weights, middle } = rangeNeighbourhood(rule);
  let total = middle * rule.stateWeights[state]!;
  for (let i = 0; i < weights.length; i++) total += weights[i]! * rule.stateWeights[neighbours[i]!]!;
  return total;
}

/** The rule that gives the opposite state. */
const withOutputInverted = (rule: RangeRule): RangeRule => ({
  ...rule,
  birth: gapsBetween(rule.birth, rule.totals),
  survival: gapsBetween(rule.survival, rule.totals),
});

/** The rule that takes every cell for its opposite. */
function withInputInverted(rule: RangeRule): RangeRule {
  const whole = uniformTotal(rule, DEAD) + uniformTotal(rule, ALIVE);
  return { ...rule, birth: mirroredSpans(rule.survival, whole), survival: mirroredSpans(rule.birth, whole) };
}

/** Golly's convention for B0: cells are stored inverted whenever the background is alive. */
function standIns(rule: RangeRule): RangeRule[] {
  const staysFull = inSpans(rule.survival, uniformTotal(rule, ALIVE));
  if (staysFull) return [withOutputInverted(withInputInverted(rule))];
  return [withOutputInverted(rule), withInputInverted(rule)];
}

function stencilHasSymmetry(rule: RangeRule, orientation: Orientation): boolean {
  const { across, down, weights } = stencilOf(rule);
  const width = 2 * across + 1;
  const middle = orientation({ x: 0, y: 0 });
  const upsideDown = rule.lattice === 'triangular' && (middle.x + middle.y) % 2 !== 0;
  return weights.every((weight, place) => {
    if (weight === 0) return true;
    const to = orientation({ x: (place % width) - across, y: Math.floor(place / width) - down });
    const [dx, dy] = [to.x - middle.x, upsideDown ? middle.y - to.y : to.y - middle.y];
    return Math.abs(dx) <= across && weights[(dy + down) * width + dx + across] === weight;
  });
}

function behaviour(rule: RangeRule): Behaviour {
  const { range, shape, lattice, states, stateWeights, birth, survival } = rule;
  const emptyStaysEmpty = !inSpans(birth, uniformTotal(rule, DEAD));
  const inTurn = !emptyStaysEmpty && states === 2 ? standIns(rule) : undefined;
  let upsideDown: Offset[] | undefined;
  return {
    id: JSON.stringify([range, shape, lattice, stateWeights, birth, survival]),
    lattice,
    reach: reachOf(shape, range),
    neighbours(odd) {
      const { offsets } = rangeNeighbourhood(rule);
      if (!odd || lattice !== 'triangular') return offsets;
      upsideDown ??= offsets.map(([dx, dy]) => [dx, 0 - dy]);
      return upsideDown;
    },
    next(state, neighbours) {
      const lives = inSpans(state === DEAD ? birth : survival, rangeTotal(rule, state, neighbours));
      return nextWithDying(state, lives, states);
    },
    hasSymmetry: (orientation) => stencilHasSymmetry(rule, orientation),
    emptyStaysEmpty,
    ...(inTurn && { onPlane: () => inTurn }),
    live: 'nonzero',
    hasDyingStates: states > 2,
    stateName: nameWithDying,
  };
}

export const rangeForm: Form<RangeRule> = {
  isValid: ({ range, shape, states, stateWeights, totals, birth, survival }) =>
    Number.isInteger(range) &&
    range >= 1 &&
    range <= MAX_RANGE &&
    typeof shape === 'string' &&
    [stateWeights, totals, birth, survival].every(Array.isArray) &&
    stateWeights.length === states,
  behaviour,
};
