// Stepping and nudging the shape that hovers, or else the selection, apart from the rest of the board.
import {
  ORIGIN,
  overlaid,
  point,
  translated,
  treeBounds,
  without,
  withStates,
  type Point,
  type Quadtree,
} from '../../domain/cells/index.ts';
import { advance } from '../../domain/engine/index.ts';
import {
  acrossLanes,
  alongLane,
  moves,
  predecessorOf,
  quickCycle,
  withoutMarkings,
  type Cycle,
} from '../../domain/fate/index.ts';
import { bornFromNothing, type Rule } from '../../domain/rules/index.ts';
import { msg, refuse } from '../../domain/text/index.ts';
import { PLANE, treeOf, treeUnderRule, type PlaneWorld } from '../../domain/world/index.ts';
import { isHeavy } from '../workers/transfer.ts';
import { cancelFloating, dropFloating } from './floating.ts';
import { tryAction } from './notices.ts';
import { lifted } from './selection.ts';
import type { Floating, LifeState, LifeStore } from './state.ts';

export type Nudge = 'ahead' | 'back' | 'left' | 'right';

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

function plainOnPlane(world: PlaneWorld): PlaneWorld {
  const plain = withoutMarkings(world);
  return { ...world, rule: plain.rule, tree: treeOf(plain) };
}

const cycles = new WeakMap<Quadtree, { rule: Rule; cycle: Cycle | null }>();

/** How a shape travels; null unless it is a spaceship. */
export function motionOf(floating: Floating, rule: Rule): Cycle | null {
  if (cycles.get(floating.shape)?.rule !== rule) {
    const alone = aloneOnPlane(floating, rule);
    const cycle = bornFromNothing(rule) || isHeavy(alone) ? null : quickCycle(plainOnPlane(alone));
    cycles.set(floating.shape, { rule, cycle: cycle && moves(cycle) ? cycle : null });
  }
  return cycles.get(floating.shape)!.cycle;
}

function changeShape(store: LifeStore, change: (floating: Floating, rule: Rule) => Floating): void {
  const state = store.getState();
  const held = shapeInHand(state);
  if (!held) return;
  tryAction(store, () => {
    store.setState({ floating: change(held, state.world.rule), notice: null });
    if (!state.floating && !dropFloating(store)) cancelFloating(store);
  });
}

const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });

function withCells(floating: Floating, cells: Quadtree): Floating {
  const area = treeBounds(cells);
  if (!area) refuse(msg('No cell of it would be left alive.'));
  // What it would be on a board of its own is no longer what was pasted.
  return { ...floating, area, shape: translated(cells, minus(ORIGIN, area)), alone: undefined };
}

/** For a shape that was stepped forward: the one before it, whose area counts from the later one's corner. */
const before = new WeakMap<Quadtree, Pick<Floating, 'shape' | 'area'>>();

function later(floating: Floating, rule: Rule): Floating {
  const next = withCells(floating, advance(aloneOnPlane(floating, rule)).tree);
  before.set(next.shape, {
    shape: floating.shape,
    area: { ...floating.area, ...minus(floating.area, next.area) },
  });
  return next;
}

function earlier(floating: Floating, rule: Rule): Floating {
  const known = before.get(floating.shape);
  if (known)
    return { ...floating, shape: known.shape, area: { ...known.area, ...plus(known.area, floating.area) } };
  const alone = aloneOnPlane(floating, rule);
  const plain = plainOnPlane(alone);
  const cells = predecessorOf(plain);
  if (!cells) {
    refuse(
      msg(
        'Its past is not known. Only small still lifes, oscillators and ships can go back further than they were stepped.',
      ),
    );
  }
  const markings = without(alone.tree, treeUnderRule(plain.tree, plain.rule, rule));
  return withCells(floating, overlaid(markings, treeUnderRule(cells, plain.rule, rule)));
}

export function stepShape(store: LifeStore, direction: 'forward' | 'back'): void {
  changeShape(store, (floating, rule) => {
    if (bornFromNothing(rule))
      refuse(msg('Under a rule with B0, a pattern cannot be stepped apart from its background.'));
    return (direction === 'forward' ? later : earlier)(floating, rule);
  });
}

/** Left and right are the ship's own. */
export function nudgeShip(store: LifeStore, nudge: Nudge): void {
  changeShape(store, (floating, rule) => {
    const cycle = motionOf(floating, rule);
    if (!cycle) refuse(msg('Only a spaceship has a lane.'));
    const along = alongLane(cycle);
    const { x, y } = nudge === 'ahead' || nudge === 'back' ? along : acrossLanes(along);
    const move = nudge === 'ahead' || nudge === 'right' ? plus : minus;
    return { ...floating, area: { ...floating.area, ...move(floating.area, point(x, y)) } };
  });
}
