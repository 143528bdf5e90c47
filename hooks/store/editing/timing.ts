// Stepping and nudging the shape that hovers, or else the selection, apart from the rest of the board.
import {
  ORIGIN,
  overlaid,
  point,
  translated,
  treeBounds,
  without,
  type Point,
  type Quadtree,
} from '../../../domain/cells/index.ts';
import { withCornerMoved } from '../../../domain/document/index.ts';
import { advance } from '../../../domain/engine/index.ts';
import { laneSteps, motionOf, plainOnPlane, predecessorOf } from '../../../domain/fate/index.ts';
import { bornFromNothing, type Rule } from '../../../domain/rules/index.ts';
import { msg, refuse } from '../../../domain/text/index.ts';
import { treeUnderRule } from '../../../domain/world/index.ts';
import { tryAction, type Floating, type LifeStore } from '../state.ts';
import { awaitsPrediction } from '../task.ts';
import { cancelFloating, dropFloating } from './floating.ts';
import { aloneOnPlane, shapeInHand } from './selection.ts';

export type Nudge = 'ahead' | 'back' | 'left' | 'right';

function changeShape(store: LifeStore, change: (floating: Floating, rule: Rule) => Floating): void {
  const state = store.getState();
  const inHand = shapeInHand(state);
  if (!inHand) return;
  tryAction(store, () => {
    store.setState({ floating: change(inHand, state.world.rule), notice: null });
    if (!state.floating && !dropFloating(store)) cancelFloating(store);
  });
}

const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });

function withCells(floating: Floating, cells: Quadtree): Floating {
  const area = treeBounds(cells);
  if (!area) refuse(msg('No cell of it would be left alive.'));
  // “Open alone” would show the pattern as it was pasted, so it is no longer offered.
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
    if (awaitsPrediction(store.getState()))
      refuse(msg('Make your prediction and press Check. Then you can play it.'));
    if (bornFromNothing(rule))
      refuse(msg('Under a rule with B0, a pattern cannot be stepped apart from its background.'));
    const [step, generations] = direction === 'forward' ? [later, 1n] : [earlier, -1n];
    const stepped = step(floating, rule);
    const { marks, area } = floating;
    return { ...stepped, marks: marks && withCornerMoved(marks, area, stepped.area, generations) };
  });
}

/** Left and right are the ship's own. */
export function nudgeShip(store: LifeStore, nudge: Nudge): void {
  changeShape(store, (floating, rule) => {
    const cycle = motionOf(aloneOnPlane(floating, rule));
    if (!cycle) refuse(msg('Only a spaceship has a lane.'));
    const { along, across } = laneSteps(cycle, rule);
    const { x, y } = nudge === 'ahead' || nudge === 'back' ? along : across;
    const move = nudge === 'ahead' || nudge === 'right' ? plus : minus;
    return { ...floating, area: { ...floating.area, ...move(floating.area, point(x, y)) } };
  });
}
