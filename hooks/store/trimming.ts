import { translated, treeBounds } from '../../domain/cells/index.ts';
import { copyArea, emptyWorld, sameCells, stamp } from '../../domain/world/index.ts';
import { edit } from './history.ts';
import { shapeInHand } from './shape-in-hand.ts';
import type { LifeStore } from './state.ts';

/** Draws the selection in round its cells. An empty one stays as it is. */
export function shrinkSelection(store: LifeStore): void {
  const state = store.getState();
  const held = !state.floating && shapeInHand(state);
  const bounds = held && treeBounds(held.shape);
  if (!held || !bounds) return;
  const area = { ...bounds, x: held.area.x + bounds.x, y: held.area.y + bounds.y };
  const shape = translated(held.shape, { x: -bounds.x, y: -bounds.y });
  store.setState({ selection: area, layer: held === state.layer ? { ...held, shape, area } : null });
}

export function clearOutside(store: LifeStore): void {
  const { world, selection } = store.getState();
  if (!selection) return;
  const inside = stamp(emptyWorld(world.rule, world.topology), copyArea(world, selection), selection);
  if (!sameCells(inside, world)) edit(store, () => inside);
}
