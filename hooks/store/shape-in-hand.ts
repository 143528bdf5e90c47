import { translated, withStates } from '../../domain/cells/index.ts';
import type { Rule } from '../../domain/rules/index.ts';
import { PLANE, type PlaneWorld } from '../../domain/world/index.ts';
import { lifted } from './selection.ts';
import type { Floating, LifeState } from './state.ts';

/** The shape that hovers, or else the selected cells. */
export const shapeInHand = (state: LifeState): Floating | null =>
  state.floating ?? (state.selection && lifted(state, state.selection));

/** A shape by itself, where it is on the board. */
export const aloneOnPlane = ({ shape, area }: Floating, rule: Rule): PlaneWorld => ({
  rule,
  topology: PLANE,
  generation: 0n,
  tree: translated(withStates(shape, rule.states), area),
});
