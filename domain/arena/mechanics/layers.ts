import { radiusOf, type ArenaCell } from '../state/cell.ts';
import { distance } from '../state/geometry.ts';
import { cellIndexOf } from '../state/nearby.ts';
import type { MutableArena, MutableCell } from './mutable.ts';

export function setDrawPriorities(arena: MutableArena): void {
  const { settings } = arena;
  const { cells, nearby } = cellIndexOf(arena);
  for (const cell of cells as MutableCell[]) cell.z = 1;
  const lower = (other: MutableCell, cell: ArenaCell) => {
    if (other.mass >= cell.mass) return;
    if (distance(cell, other) < radiusOf(cell.mass, settings) + radiusOf(other.mass, settings)) other.z = 0;
  };
  // A lighter cell is also smaller, so it cannot touch from further than twice this radius.
  for (const cell of cells) nearby(cell, 2 * radiusOf(cell.mass, settings), lower);
}

interface LayerPainters<C> {
  food(): void;
  cell(cell: C): void;
  viruses(): void;
}

/** Food; then cells, z = 0 first and by ascending mass; then viruses. */
export function paintInOrder<C extends ArenaCell>(cells: readonly C[], painter: LayerPainters<C>): void {
  painter.food();
  for (const cell of cells.toSorted((a, b) => a.z - b.z || a.mass - b.mass || a.id - b.id))
    painter.cell(cell);
  painter.viruses();
}
