import { createStore, del, delMany, get, keys, setMany, update, type UseStore } from 'idb-keyval';
import { fromReleasedNotation } from '../../../domain/rules/index.ts';
import { mergeHauls, readHaul, writeHaul, type Haul } from '../../../domain/search/index.ts';
import { unwrap } from '../../../domain/text/index.ts';
import type { HaulArchive } from '../../../hooks/store/index.ts';

const keyOf = ({ rule, symmetry }: Pick<Haul, 'rule' | 'symmetry'>) => [rule, symmetry];

/** Release 0.1.0 wrote some rules in a notation that now means another rule. This moves their hauls to the right keys. */
async function refile(database: UseStore): Promise<void> {
  const suspects = (await keys<string[]>(database)).filter(
    ([rule = '']) => fromReleasedNotation(rule) !== rule,
  );
  const found = await Promise.all(suspects.map(async (key) => readHaul(String(await get(key, database)))));
  const hauls = found.flatMap((haul) => (haul.ok ? [haul.value] : []));
  const misfiled = suspects.filter(([rule], i) => found[i]!.ok && found[i]!.value.rule !== rule);
  if (misfiled.length === 0) return;
  const at = (key: string[]) => hauls.filter((haul) => String(keyOf(haul)) === String(key));
  await setMany(
    hauls.map(keyOf).map((key) => [key, writeHaul(mergeHauls(at(key)))]),
    database,
  );
  await delMany(
    misfiled.filter((key) => at(key).length === 0),
    database,
  );
}

/** Hauls in IndexedDB, as the text of the terminal's file. One that cannot be read is refused, and left as it is. */
export function createArchive(): HaulArchive {
  const database = createStore('petri.searches', 'hauls');
  /** What this tab last wrote, so that it need not be parsed again. */
  let written: { text: string; haul: Haul } | undefined;

  let refiled: Promise<void> | undefined;

  function sumWith(batch: Haul, text: unknown): Haul {
    if (text === undefined) return batch;
    if (written && text === written.text) return mergeHauls([written.haul, batch]);
    const stored = unwrap(readHaul(typeof text === 'string' ? text : ''));
    return mergeHauls([stored, batch]);
  }

  return {
    async add(batch) {
      // If storage fails here it fails below too, where that is reported.
      refiled ??= refile(database).catch(() => {});
      await refiled;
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
