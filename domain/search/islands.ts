import { inReadingOrder } from '../fate/objects/tracked-cells.ts';
import type { ObjectCell } from '../formats/apgcode.ts';

/** Larger envelopes are rare, and would be slow to compare cell with cell. */
const MOST_CELLS = 256;

/**
 * Splits a cluster's envelope into the parts that touch, and gives a key for each: its cells and their first states.
 * An island with the key of a cluster that was seen alone runs just as that one did. To differ it would have to be
 * kept from a birth between the islands, and it has no birth outside its envelope.
 */
export function islandKeys(envelope: readonly ObjectCell[]): string[] {
  if (envelope.length > MOST_CELLS) return [];
  const left = new Set(envelope);
  const keys: string[] = [];
  for (const first of left) {
    left.delete(first);
    const island = [first];
    for (const { x, y } of island) {
      for (const other of left) {
        if (Math.abs(other.x - x) > 1 || Math.abs(other.y - y) > 1) continue;
        left.delete(other);
        island.push(other);
      }
    }
    const corner = inReadingOrder(island)[0]!;
    keys.push(island.map(({ x, y, state }) => `${x - corner.x},${y - corner.y},${state}`).join(' '));
  }
  return keys;
}
