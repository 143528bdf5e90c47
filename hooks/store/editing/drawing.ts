import { contains, type CellState, type Point } from '../../../domain/cells/index.ts';
import { usableArea, cellAt, setCells } from '../../../domain/world/index.ts';
import { edit } from './history.ts';
import type { LifeStore } from '../state.ts';

export interface Stroke {
  /** Cells off the board are passed over, since a hand may stray. */
  add(cells: readonly Point[]): void;
  /** Leaves the board and its history as if the stroke had never begun. */
  cancel(): void;
}

/** Sets cells bit by bit, as a single step of undo. */
export function beginStroke(store: LifeStore, state: CellState): Stroke {
  const before = store.getState();
  const board = usableArea(before.world);
  let latest = before.world;
  const interrupted = () => store.getState().world !== latest;
  return {
    add(cells) {
      const changed = cells.filter(
        (cell) => (!board || contains(board, cell)) && cellAt(latest, cell.x, cell.y).state !== state,
      );
      if (changed.length === 0 || interrupted()) return;
      const sameStep = latest === before.world ? undefined : { past: store.getState().past };
      edit(store, (world) => setCells(world, changed, state), sameStep);
      latest = store.getState().world;
    },
    cancel() {
      if (latest !== before.world && !interrupted()) store.setState(before);
    },
  };
}
