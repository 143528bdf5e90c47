import {
  emptyTree,
  intersection,
  ORIGIN,
  translated,
  treeFromGrid,
  type Rect,
  type Turn,
} from '../../domain/cells/index.ts';
import { bornFromNothing } from '../../domain/rules/index.ts';
import {
  alignedWith,
  boardArea,
  clearArea,
  copyArea,
  finiteTopology,
  occupiedBox,
  parityOf,
  PLANE,
  sameCells,
  soupGrid,
  worldOfTree,
  type World,
} from '../../domain/world/index.ts';
import { randomSeed } from './board.ts';
import { cancelFloating, dropFloating, turnFloating } from './floating.ts';
import { edit } from './history.ts';
import { tryAction } from './notices.ts';
import { isAtStart, type Floating, type LifeState, type LifeStore, type Tool } from './state.ts';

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
  return { shape: copyArea(world, area), area, beneath: clearArea(world, area) };
}

/** The selected cells as a pattern of their own; the whole board when nothing is selected. */
export function selectedWorld(state: LifeState): World {
  const { world, selection } = state;
  if (!selection) return world;
  const { shape, area } = lifted(state, selection);
  const { rule } = world;
  // Under B0 a finite board shows its cells as they are and the plane does not, so they keep a board of their own.
  if (bornFromNothing(rule) && boardArea(world))
    return worldOfTree(rule, finiteTopology('walls', String(area.width), String(area.height)), shape);
  const cells = translated(shape, alignedWith(rule, area, ORIGIN));
  return worldOfTree(rule, PLANE, cells, parityOf(world));
}

export function deleteSelection(store: LifeStore): void {
  const state = store.getState();
  if (!state.selection) return;
  const layer = lifted(state, state.selection);
  const beneath = layer.beneath!;
  if (!sameCells(beneath, state.world))
    edit(store, () => beneath, { layer: { ...layer, shape: emptyTree() } });
}

export function fillSelection(store: LifeStore, seed = randomSeed()): void {
  const state = store.getState();
  const { selection, density } = state;
  if (!selection) return;
  tryAction(store, () => {
    const soup = soupGrid({
      seed,
      density,
      width: Number(selection.width),
      height: Number(selection.height),
    });
    store.setState({ floating: { ...lifted(state, selection), shape: treeFromGrid(soup), area: selection } });
    dropFloating(store);
  });
}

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
