// The database of large boards' cells. Both the page and its worker use it.
import { createStore, promisifyRequest } from 'idb-keyval';

const database = createStore('petri.boards', 'cells');

/** Chromium hands a value of over 64 kB to the database later, as a blob, which a closing page loses. */
const PART_LENGTH = 30_000;

const partsOf = (key: string) => IDBKeyRange.bound([key, 0], [key, Infinity]);

/** Opening takes a round trip, which a closing page does not have. */
export const openDatabase = async (): Promise<void> => database('readonly', () => {});

export const writeCells = async (key: string, cells: string): Promise<void> =>
  database('readwrite', (store) => {
    for (let at = 0; at < cells.length; at += PART_LENGTH)
      store.put(cells.slice(at, at + PART_LENGTH), [key, at]);
    // Left to itself, a transaction commits only after a round trip that a closing page does not live to see.
    store.transaction.commit();
    return promisifyRequest(store.transaction);
  });

export const holdsCells = (key: string): Promise<boolean> =>
  database('readonly', async (store) => (await promisifyRequest(store.getKey(partsOf(key)))) !== undefined);

/** Empty if there are none. */
export const readCells = (key: string): Promise<string> =>
  database('readonly', async (store) => (await promisifyRequest(store.getAll(partsOf(key)))).join(''));

export const deleteCells = (keys: readonly string[]): Promise<void> =>
  database('readwrite', (store) => {
    for (const key of keys) store.delete(partsOf(key));
    return promisifyRequest(store.transaction);
  });
