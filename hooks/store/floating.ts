import {
  atOrigin,
  encloses,
  intersection,
  translated,
  treeBounds,
  turned,
  type Point,
  type Quadtree,
  type Rect,
  type Turn,
} from '../../domain/cells/index.ts';
import { hasDirection, withMarksOf, type BoardDocument } from '../../domain/document/index.ts';
import { msg } from '../../domain/text/index.ts';
import { cellUnder, centreOf, following, visibleArea } from '../../domain/view/index.ts';
import { boardArea, nudgedOnto, pasted, treeUnderRule, type World } from '../../domain/world/index.ts';
import { edit } from './history.ts';
import { announce, tryAction } from './notices.ts';
import type { Floating, LifeState, LifeStore } from './state.ts';

export const centredOn = (area: Rect, { x, y }: Point): Rect => ({
  ...area,
  x: x - area.width / 2n,
  y: y - area.height / 2n,
});

/** Hovers a shape over the middle of the view, for the user to move, turn and drop. */
export function float(store: LifeStore, cells: Quadtree, name?: string, alone?: BoardDocument): void {
  const shape = atOrigin(cells);
  const bounds = treeBounds(shape);
  if (!bounds) return;
  const state = store.getState();
  const area = nudgedOnto(state.world, centredOn(bounds, cellUnder(state, centreOf(state.viewport))));
  store.setState({
    floating: {
      shape,
      area,
      name,
      alone,
      directed: alone && hasDirection(alone) ? { doc: alone, shape } : undefined,
    },
    selection: null,
    running: false,
    jump: null,
    notice: null,
  });
  if (!boardArea(state.world)) revealFloating(store);
}

/** Hovers what hovered over another board. A selection that was being moved is part of that board, and stays. */
export function carryFloating(store: LifeStore, { floating, world }: LifeState): void {
  if (!floating || floating.beneath) return;
  const { shape, name, alone, directed } = floating;
  float(store, treeUnderRule(shape, world.rule, store.getState().world.rule), name, alone);
  // Marks that no longer fitted the shape still do not.
  if (directed?.shape !== shape)
    store.setState((now) => ({ floating: now.floating && { ...now.floating, directed } }));
}

/** Moves the view, if need be, so that all of the hovering shape is in sight. */
export function revealFloating(store: LifeStore): void {
  const state = store.getState();
  const area = state.floating?.area;
  if (area && !encloses(visibleArea(state), area))
    store.setState({ camera: following(state, area), framed: null });
}

export function moveFloating(store: LifeStore, { x, y }: Point): void {
  store.setState(({ floating }) => ({
    floating: floating && { ...floating, area: { ...floating.area, x, y } },
  }));
}

/** Turns about the middle, rounding towards zero so that four turns end where they began. */
function turnedInPlace(floating: Floating, turn: Turn): Floating {
  const { x, y, width, height } = floating.area;
  const swaps = turn === 'clockwise' || turn === 'anticlockwise';
  const backToOrigin = {
    clockwise: { x: height, y: 0n },
    anticlockwise: { x: 0n, y: width },
    flipHorizontal: { x: width, y: 0n },
    flipVertical: { x: 0n, y: height },
  }[turn];
  const shift = (width - height) / 2n;
  return {
    ...floating,
    shape: translated(turned(floating.shape, turn), backToOrigin),
    area: swaps ? { x: x + shift, y: y - shift, width: height, height: width } : floating.area,
  };
}

export function turnFloating(store: LifeStore, turn: Turn): void {
  store.setState(({ floating }) => ({ floating: floating && turnedInPlace(floating, turn) }));
}

/** The paste mode is for what comes from elsewhere; a selection that is being moved only adds its cells. */
export const withFloatingDropped = (
  { world, pasteMode }: LifeState,
  { shape, area, beneath }: Floating,
): World => pasted(beneath ?? world, shape, area, beneath ? 'or' : pasteMode);

/** Marks come along with the cells that they were made for. The user is told of whatever cannot. */
function bringDirection(store: LifeStore, { directed, shape, area }: Floating) {
  if (!directed) return;
  const { view, loop, marks } = directed.doc;
  if (marks?.length && shape !== directed.shape)
    return announce(store, msg('The pattern was turned or stepped, so it was placed without its labels.'));
  store.setState(({ doc }) => ({ doc: withMarksOf(doc, directed.doc, area) }));
  if (view ?? loop) announce(store, msg('The pattern’s frame and loop apply only when it is opened alone.'));
}

/** Stamps the shape where it hovers; with `keep` it hovers on, for another copy. One that does not fit stays up. */
export function dropFloating(store: LifeStore, keep = false): boolean {
  const { floating } = store.getState();
  if (!floating) return false;
  const { area, beneath } = floating;
  return tryAction(store, () => {
    edit(
      store,
      () => withFloatingDropped(store.getState(), floating),
      beneath
        ? { selection: intersection(area, boardArea(beneath) ?? area), layer: floating }
        : { floating: keep ? floating : null },
    );
    bringDirection(store, floating);
  });
}

export const cancelFloating = (store: LifeStore): void => store.setState({ floating: null });
