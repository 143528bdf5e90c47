import {
  emptyTree,
  intersection,
  ORIGIN,
  translated,
  treeBounds,
  treeFromGrid,
  withStates,
  type Quadtree,
  type Rect,
  type Turn,
} from '../../../domain/cells/index.ts';
import { marksOfSelection, withCornerMoved } from '../../../domain/document/index.ts';
import { bornFromNothing, type Rule } from '../../../domain/rules/index.ts';
import {
  alignedWith,
  boardArea,
  clearArea,
  copyArea,
  emptyWorld,
  finiteTopology,
  inverted,
  occupiedBox,
  parityOf,
  pasted,
  PLANE,
  sameCells,
  soupGrid,
  stamp,
  tiled,
  worldOfTree,
  type PlaneWorld,
  type World,
} from '../../../domain/world/index.ts';
import { isAtStart, tryAction, type Floating, type LifeState, type LifeStore, type Tool } from '../state.ts';
import { cancelFloating, dropFloating, turnFloating } from './floating.ts';
import { sparingLocked } from './guards.ts';
import { edit, fromHere } from './history.ts';
import { randomSeed } from './opening.ts';

export function select(store: LifeStore, area: Rect | null): void {
  const board = boardArea(store.getState().world);
  store.setState({ selection: area && board ? intersection(area, board) : area, layer: null });
}

export function selectAll(store: LifeStore): void {
  const { world } = store.getState();
  store.setState({ tool: 'select', selection: occupiedBox(world) ?? boardArea(world), layer: null });
}

/** The selected cells apart from the rest. Once the game has run on, a selection is only a box again. */
export function lifted(state: LifeState, area: Rect): Floating {
  const { world, layer } = state;
  if (layer && isAtStart(state)) return layer;
  const beneath = clearArea(world, area);
  return {
    shape: copyArea(world, area),
    area,
    beneath,
    marks: marksOfSelection(fromHere(state).doc, area, beneath),
  };
}

/** The selected cells as a pattern of their own; the whole board when nothing is selected. */
export function selectedWorld(state: LifeState): World {
  const { world, selection } = state;
  if (!selection) return world;
  const { shape, area } = lifted(state, selection);
  const { rule } = world;
  // Under B0 the plane stores odd generations inverted and a finite board does not, so these cells stay on a finite board.
  if (bornFromNothing(rule) && boardArea(world))
    return worldOfTree(rule, finiteTopology('walls', String(area.width), String(area.height)), shape);
  const cells = translated(shape, alignedWith(rule, area, ORIGIN));
  return worldOfTree(rule, PLANE, cells, parityOf(world));
}

export function deleteSelection(store: LifeStore): void {
  const state = store.getState();
  if (!state.selection) return;
  const layer = lifted(state, state.selection);
  const beneath = sparingLocked(state, layer.beneath!);
  if (!sameCells(beneath, state.world))
    edit(store, () => beneath, { layer: { ...layer, beneath, shape: emptyTree() } });
}

/** Puts other cells in place of the selected ones. `remakes` says that nothing of the old ones is in them. */
function refill(store: LifeStore, make: (shape: Quadtree, area: Rect) => Quadtree, remakes = false): void {
  const state = store.getState();
  const { selection } = state;
  if (!selection) return;
  tryAction(store, () => {
    const selected = lifted(state, selection);
    const [shape, beneath] = [make(selected.shape, selection), selected.beneath!];
    const filled = pasted(beneath, shape, selection, 'or');
    const spared = sparingLocked(state, filled);
    edit(store, () => spared, {
      layer: spared === filled ? { shape, area: selection, beneath } : null,
      ...(remakes && !occupiedBox(beneath) && { origin: 'remade' }),
    });
  });
}

export function fillSelection(store: LifeStore, seed = randomSeed()): void {
  const { density } = store.getState();
  const soupIn = ({ width, height }: Rect) =>
    treeFromGrid(soupGrid({ seed, density, width: Number(width), height: Number(height) }));
  refill(store, (_, area) => soupIn(area), true);
}

export const invertSelection = (store: LifeStore): void => refill(store, inverted);

export const tileSelection = (store: LifeStore): void =>
  refill(store, (shape, area) => tiled(shape, area, store.getState().world.rule));

/** Picks the selected cells up. The board itself changes only when they are dropped. */
export function liftSelection(store: LifeStore): void {
  const state = store.getState();
  if (state.selection)
    store.setState({ floating: lifted(state, state.selection), running: false, jump: null });
}

/** Turns what hovers, or else the selection. */
export function turnSelection(store: LifeStore, turn: Turn): void {
  const hovers = store.getState().floating !== null;
  if (!hovers) liftSelection(store);
  const turned = turnFloating(store, turn);
  if (!hovers && !(turned && dropFloating(store))) cancelFloating(store);
}

/** A selection or an inspected cell belongs to its tool, and goes with it. */
export function chooseTool(store: LifeStore, tool: Tool): void {
  const keepsSelection = tool === 'select' || tool === 'pan';
  store.setState(({ selection }) => ({
    tool,
    inspected: null,
    floating: null,
    selection: keepsSelection ? selection : null,
  }));
}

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

/** Shrinks the selection to the bounding box of its cells. An empty one stays as it is. */
export function shrinkSelection(store: LifeStore): void {
  const state = store.getState();
  const inHand = !state.floating && shapeInHand(state);
  const bounds = inHand && treeBounds(inHand.shape);
  if (!inHand || !bounds) return;
  const area = { ...bounds, x: inHand.area.x + bounds.x, y: inHand.area.y + bounds.y };
  const shape = translated(inHand.shape, { x: -bounds.x, y: -bounds.y });
  const marks = inHand.marks && withCornerMoved(inHand.marks, inHand.area, area);
  store.setState({
    selection: area,
    layer: inHand === state.layer ? { ...inHand, shape, area, marks } : null,
  });
}

export function clearOutside(store: LifeStore): void {
  const state = store.getState();
  const { world, selection } = state;
  if (!selection) return;
  const inside = stamp(emptyWorld(world.rule, world.topology), copyArea(world, selection), selection);
  const left = sparingLocked(state, inside);
  if (!sameCells(left, world)) edit(store, () => left);
}
