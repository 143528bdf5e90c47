import type { Collision } from '../../domain/fate/index.ts';
import { occupiedBox } from '../../domain/world/index.ts';
import { edit } from './history.ts';
import type { LifeStore } from './state.ts';
import { framing } from './view.ts';

/** Cells of room round a collision, for what it makes. */
const MARGIN = 12n;

/** Puts the ship on the board, as one step of undo. A finite board gives way to the plane, where it was tried. */
export function setUpCollision(store: LifeStore, { setup }: Collision): void {
  const { x, y, width, height } = occupiedBox(setup)!;
  const area = { x: x - MARGIN, y: y - MARGIN, width: width + 2n * MARGIN, height: height + 2n * MARGIN };
  edit(store, () => setup, {
    ...framing(area, store.getState().viewport),
    selection: null,
    origin: 'remade',
  });
}
