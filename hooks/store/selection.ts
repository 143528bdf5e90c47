import { clearArea, copyArea, stamp } from '../../domain/world/areas.ts';
import { intersection, type Rect } from '../../domain/cells/geometry.ts';
import { bornFromNothing } from '../../domain/rules/rule.ts';
import { soupGrid } from '../../domain/world/soup.ts';
import { finiteTopology, PLANE } from '../../domain/world/topology.ts';
import { boardArea, boundingBox, worldOfTree, type World } from '../../domain/world/world.ts';
import { treeFromGrid } from '../../domain/cells/tree/convert.ts';
import type { Turn } from '../../domain/cells/tree/turn.ts';
import { randomSeed } from './board.ts';
import { cancelFloating, dropFloating, turnFloating } from './floating.ts';
import { edit } from './history.ts';
import { tryAction } from './notices.ts';
import type { LifeState, LifeStore, Tool } from './state.ts';

export function select(store: LifeStore, area: Rect | null): void {
  const board = boardArea(store.getState().world);
  store.setState({ selection: area && board ? intersection(area, board) : area });
}

export function selectAll(store: LifeStore): void {
  const { world } = store.getState();
  store.setState({ tool: 'select', selection: boundingBox(world) ?? boardArea(world) });
}

/** The selected cells as a pattern of their own; the whole board when nothing is selected. */
export function selectedWorld({ world, selection }: LifeState): World {
  if (!selection) return world;
  // B0 cannot be read back on the plane, so such cells keep a board of their own.
  const walls = () => finiteTopology('walls', String(selection.width), String(selection.height));
  return worldOfTree(world.rule, bornFromNothing(world.rule) ? walls() : PLANE, copyArea(world, selection));
}

export function deleteSelection(store: LifeStore): void {
  const { selection } = store.getState();
  if (selection) edit(store, (world) => clearArea(world, selection));
}

export function fillSelection(store: LifeStore, seed = randomSeed()): void {
  const { selection, density } = store.getState();
  if (!selection) return;
  tryAction(store, () => {
    const soup = soupGrid({
      seed,
      density,
      width: Number(selection.width),
      height: Number(selection.height),
    });
    edit(store, (world) => stamp(clearArea(world, selection), treeFromGrid(soup), selection));
  });
}

/** Picks the selected cells up. The board itself changes only when they are dropped. */
export function liftSelection(store: LifeStore): void {
  const { world, selection: area } = store.getState();
  if (!area) return;
  store.setState({
    floating: { shape: copyArea(world, area), area, beneath: clearArea(world, area) },
    running: false,
    jump: null,
  });
}

/** Turns what hovers, or else the selection. */
export function turnSelection(store: LifeStore, turn: Turn): void {
  if (store.getState().floating) return turnFloating(store, turn);
  liftSelection(store);
  turnFloating(store, turn);
  if (!dropFloating(store)) cancelFloating(store);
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
