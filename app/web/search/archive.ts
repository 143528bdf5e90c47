import { createStore, del, get, update } from 'idb-keyval';
import { mergeHauls, readHaul, writeHaul, type Haul } from '../../../domain/search/index.ts';
import { unwrap } from '../../../domain/text/index.ts';
import type { HaulArchive } from '../../../hooks/store/index.ts';

const keyOf = ({ rule, symmetry }: Pick<Haul, 'rule' | 'symmetry'>) => [rule, symmetry];

/** Hauls in IndexedDB, as the text of the terminal's file. One that cannot be read is refused, and left as it is. */
export function createArchive(): HaulArchive {
  const database = createStore('petri.searches', 'hauls');
  /** Saves reading again what this tab has just written. */
  let written: { text: string; haul: Haul } | undefined;

  function sumWith(batch: Haul, text: unknown): Haul {
    if (text === undefined) return batch;
    if (written && text === written.text) return mergeHauls([written.haul, batch]);
    const stored = unwrap(readHaul(typeof text === 'string' ? text : ''));
    return mergeHauls([stored, batch]);
  }

  return {
    async add(batch) {
      if (batch.soups === 0) return sumWith(batch, await get(keyOf(batch), database));
      let haul = batch;
      // Reading and writing share one transaction, so no other tab can come between them.
      await update(
        keyOf(batch),
        (text) => {
          haul = sumWith(batch, text);
          written = { text: writeHaul(haul), haul };
          return written.text;
        },
        database,
      );
      return haul;
    },
    remove: async (haul) => del(keyOf(haul), database),
  };
}
