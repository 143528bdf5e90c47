import {
  atOrigin,
  encloses,
  greater,
  intersection,
  lesser,
  ORIGIN,
  translated,
  treeBounds,
  type Point,
  type Quadtree,
  type Rect,
  type Turn,
} from '../../../domain/cells/index.ts';
import {
  marksOfPattern,
  turnedMarks,
  withMarksPutDown,
  type BoardDocument,
} from '../../../domain/document/index.ts';
import { cellsToPlace } from '../../../domain/engine/index.ts';
import { behaviourOf, type Rule } from '../../../domain/rules/index.ts';
import { msg } from '../../../domain/text/index.ts';
import { cellUnder, centreOf, following, visibleArea } from '../../../domain/view/index.ts';
import {
  alignedWith,
  boardArea,
  lacksTurn,
  nudgedOnto,
  occupiedBox,
  parityOf,
  pasted,
  PLANE,
  turnedCells,
  type World,
} from '../../../domain/world/index.ts';
import { announce, tryAction, type Floating, type LifeState, type LifeStore } from '../state.ts';
import { edit } from './history.ts';

export const centredOn = (area: Rect, { x, y }: Point): Rect => ({
  ...area,
  x: x - area.width / 2n,
  y: y - area.height / 2n,
});

/** Hovers cells over the middle of the view, for the user to move, turn and drop. */
export function float(store: LifeStore, cells: Quadtree, name?: string, alone?: BoardDocument): void {
  const bounds = treeBounds(cells);
  if (!bounds) return;
  const shape = atOrigin(cells);
  const state = store.getState();
  const middle = nudgedOnto(state.world, centredOn(bounds, cellUnder(state, centreOf(state.viewport))));
  const area = { ...middle, ...alignedWith(state.world.rule, bounds, middle) };
  store.setState({
    floating: {
      shape,
      area,
      name,
      alone,
      marks: alone && marksOfPattern(alone),
      hasFrameOrLoop: Boolean(alone?.view ?? alone?.loop),
    },
    selection: null,
    running: false,
    jump: null,
    notice: null,
  });
  if (!boardArea(state.world)) revealFloating(store);
}

/** Brings a hovering pattern along from the board that was shown before. A selection that was being moved stays there. */
export function carryFloating(store: LifeStore, { floating, world }: LifeState): void {
  if (!floating || floating.beneath) return;
  const { shape, area, name, alone, marks, hasFrameOrLoop } = floating;
  const inHand = {
    rule: world.rule,
    topology: PLANE,
    generation: parityOf(world),
    tree: translated(shape, area),
  };
  float(store, cellsToPlace(inHand, store.getState().world), name, alone);
  store.setState((now) => ({ floating: now.floating && { ...now.floating, marks, hasFrameOrLoop } }));
}

/** Moves the view, if need be, so that all of the hovering shape is in sight. */
export function revealFloating(store: LifeStore): void {
  const state = store.getState();
  const area = state.floating?.area;
  if (area && !encloses(visibleArea(state), area))
    store.setState({ camera: following(state, area), framed: null });
}

function keptInRoom({ area, room }: Floating, to: Point): Point {
  if (!room) return to;
  return {
    x: greater(room.x, lesser(to.x, room.x + room.width - area.width)),
    y: greater(room.y, lesser(to.y, room.y + room.height - area.height)),
  };
}

export function moveFloating(store: LifeStore, to: Point): void {
  store.setState(({ floating, world }) => ({
    floating: floating && {
      ...floating,
      area: { ...floating.area, ...alignedWith(world.rule, floating.area, keptInRoom(floating, to)) },
    },
  }));
}

/** On squares the box turns with its cells. It rounds towards zero, so that four turns end where they began. */
function turnedWithBox({ shape, area, marks }: Floating, rule: Rule, turn: Turn) {
  const { x, y, width, height } = area;
  const backToOrigin = {
    clockwise: { x: height, y: 0n },
    anticlockwise: { x: 0n, y: width },
    flipHorizontal: { x: width, y: 0n },
    flipVertical: { x: 0n, y: height },
  }[turn];
  const shift = (width - height) / 2n;
  const swaps = turn === 'clockwise' || turn === 'anticlockwise';
  // Marks turn about the middle of cell 0,0, and cells about its corner.
  const to = { x: backToOrigin.x && 1n - backToOrigin.x, y: backToOrigin.y && 1n - backToOrigin.y };
  return {
    marks: marks && turnedMarks(marks, 'square', turn, { from: ORIGIN, to }),
    shape: translated(turnedCells(shape, rule, turn), backToOrigin),
    area: swaps ? { x: x + shift, y: y - shift, width: height, height: width } : area,
  };
}

/** On hexagons and triangles a turned rectangle is not a rectangle, so the cells get a new one with the same middle. */
function turnedIntoNewBox({ shape, area, marks }: Floating, rule: Rule, turn: Turn) {
  const cells = translated(shape, area);
  const turned = turnedCells(cells, rule, turn);
  const [before, after] = [treeBounds(cells), treeBounds(turned)];
  if (!before || !after) return { shape, area };
  const middle = { x: before.x + before.width / 2n, y: before.y + before.height / 2n };
  const middleOfTurned = { x: after.x + after.width / 2n, y: after.y + after.height / 2n };
  const nearOrigin = alignedWith(rule, before, ORIGIN);
  const from = { x: area.x - before.x + nearOrigin.x, y: area.y - before.y + nearOrigin.y };
  return {
    marks: marks && turnedMarks(marks, behaviourOf(rule).lattice, turn, { from, to: after }),
    shape: atOrigin(turned),
    area: centredOn(after, alignedWith(rule, middleOfTurned, middle)),
  };
}

/** Answers false if the shape is too large to turn. */
export function turnFloating(store: LifeStore, turn: Turn): boolean {
  const { floating, world } = store.getState();
  if (floating?.isFixed) announce(store, msg('This piece cannot be turned or flipped.'));
  if (!floating || floating.isFixed) return false;
  const turnInPlace = behaviourOf(world.rule).lattice === 'square' ? turnedWithBox : turnedIntoNewBox;
  return tryAction(store, () => {
    store.setState({ floating: { ...floating, ...turnInPlace(floating, world.rule, turn) } });
    if (lacksTurn(world.rule, turn))
      announce(store, msg('This rule lacks that symmetry, so the turned cells may run differently.'));
  });
}

/** The world as it would be with the shape put down. A selection that is being moved ignores the paste mode. */
export const withFloatingDropped = (
  { world, pasteMode }: LifeState,
  { shape, area, beneath }: Floating,
): World => pasted(beneath ?? world, shape, area, beneath ? 'or' : pasteMode);

/** Whether a pattern would be put down in place of all the cells that are there. */
function replacesAll({ world, pasteMode }: LifeState, { area }: Floating): boolean {
  const box = pasteMode === 'copy' && occupiedBox(world);
  return Boolean(box && encloses(area, box));
}

/** Stamps the shape where it hovers; with `keep` it hovers on, for another copy. One that is refused stays up. */
export function dropFloating(store: LifeStore, keep = false): boolean {
  const state = store.getState();
  const { floating } = state;
  if (!floating) return false;
  const { area, beneath, marks, hasFrameOrLoop } = floating;
  let isDropped = false;
  tryAction(store, () => {
    isDropped = edit(
      store,
      () => withFloatingDropped(state, floating),
      beneath
        ? { selection: intersection(area, boardArea(beneath) ?? area), layer: floating }
        : { floating: keep ? floating : null, ...(replacesAll(state, floating) && { origin: 'remade' }) },
    );
    if (!isDropped) return;
    if (marks) store.setState(({ doc }) => ({ doc: withMarksPutDown(doc, marks, area) }));
    if (hasFrameOrLoop)
      announce(store, msg('The pattern’s frame and loop apply only when it is opened alone.'));
  });
  return isDropped;
}

export const cancelFloating = (store: LifeStore): void => store.setState({ floating: null });
