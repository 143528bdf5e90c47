// Putting the result of a search on the board, as one step of undo.
import { padded, spanning, union, type Point } from '../../../domain/cells/index.ts';
import { precededBy } from '../../../domain/document/index.ts';
import { isPlane, occupiedBox, setCells, type World } from '../../../domain/world/index.ts';
import type { LifeStore } from '../state.ts';
import { framing } from '../view.ts';
import { begin, edit } from './history.ts';

/** The cells to show round a result, so that what it makes is in sight. */
const MARGIN = 12n;

const showing = (store: LifeStore, world: World) => ({
  ...(isPlane(world) && framing(padded(occupiedBox(world)!, MARGIN), store.getState().viewport)),
  selection: null,
});

export function replaceCells(store: LifeStore, world: World): void {
  edit(store, () => world, { ...showing(store, world), origin: 'remade' });
}

export function startFromParent(store: LifeStore, parent: World, generations: number): void {
  begin(store, precededBy(store.getState().doc, parent, generations), 'remade', showing(store, parent));
}

/** The selection grows to hold them. `board` is for cells that were found on other edges than the board's. */
export function addToSelection(store: LifeStore, cells: readonly Point[], board?: World): void {
  const { selection, world, viewport } = store.getState();
  const area = cells.map((cell) => spanning(cell, cell)).reduce(union, selection!);
  const view = board && framing(padded(area, MARGIN), viewport);
  edit(store, () => setCells(board ?? world, cells), { ...view, selection: area });
}
