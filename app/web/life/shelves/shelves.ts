// A shelf is a record under its key, which lists it, and its texts under [key, n], which are read one at a time.
import { createStore, get, promisifyRequest, setMany } from 'idb-keyval';
import * as v from 'valibot';
import { create } from 'zustand';
import type { RuleFile } from '../../../../domain/rules/index.ts';
import type { Message } from '../../../../domain/text/index.ts';
import { requestPersistence, storageTrouble } from '../../shell/storage.ts';
import { Time } from '../saving/record.ts';
import { freshKey } from '../saving/slots.ts';
import type { ShelfContents } from '../worker/shelf-job.ts';

const VERSION = 1;

const Text = v.optional(v.string());

/** As docs/library.md states it. */
const ShelfRecord = v.object({
  version: v.literal(VERSION),
  name: v.string(),
  savedAt: Time,
  unread: v.array(v.string()),
  entries: v.array(
    v.object({
      path: v.string(),
      name: v.string(),
      author: Text,
      about: Text,
      rule: Text,
      population: v.optional(v.pipe(v.string(), v.digits())),
      isSlow: v.optional(v.boolean()),
    }),
  ),
});

const RuleFiles = v.array(v.object({ name: v.string(), text: v.string(), path: Text }));

export type KeptShelf = v.InferOutput<typeof ShelfRecord> & { readonly key: string };

interface Shelves {
  /** The oldest first. */
  readonly shelves: readonly KeptShelf[];
  /** How many records are damaged or from a newer release. They are left as they are. */
  readonly unreadable: number;
  /** The key of a shelf that has just been made, for the library to show. */
  readonly latest?: string;
}

export const useShelves = create<Shelves>(() => ({ shelves: [], unreadable: 0 }));

const database = createStore('petri.shelves', 'shelves');

/** Every text sorts before every array, so this range has the records without their texts. */
const recordKeys = () => IDBKeyRange.upperBound([], true);

/** Where storage is blocked there are no shelves, and the trouble is told when one is to be kept. */
export async function refreshShelves(): Promise<void> {
  const [keys, records] = await database('readonly', (store) =>
    Promise.all([
      promisifyRequest(store.getAllKeys(recordKeys())),
      promisifyRequest(store.getAll(recordKeys())),
    ]),
  ).catch((): [[], []] => [[], []]);
  const known = useShelves.getState().shelves;
  const shelves = keys.flatMap((key, i): KeptShelf | [] => {
    const record: unknown = records[i];
    if (typeof key !== 'string' || !v.is(ShelfRecord, record)) return [];
    // The entries never change, and keeping them keeps their cards and their search index.
    return { ...record, key, entries: known.find((shelf) => shelf.key === key)?.entries ?? record.entries };
  });
  shelves.sort((a, b) => a.savedAt - b.savedAt);
  useShelves.setState({ shelves, unreadable: keys.length - shelves.length });
}

/** Resolves to what went wrong, if anything did. */
async function change(work: () => Promise<unknown>): Promise<Message | undefined> {
  try {
    await work();
  } catch (error) {
    return storageTrouble(error);
  }
  await refreshShelves();
  return undefined;
}

/** All of it or none. */
export async function keepShelf(name: string, { patterns, ruleFiles, unread }: ShelfContents) {
  const key = freshKey();
  const entries = patterns.map(({ entry }) => entry);
  const texts = patterns.map(({ text }, i): [IDBValidKey, unknown] => [[key, i], text]);
  const record = { version: VERSION, name, savedAt: Date.now(), unread, entries };
  const trouble = await change(() =>
    setMany([[key, record], [[key, 'rules'], ruleFiles], ...texts], database),
  );
  if (trouble) return trouble;
  useShelves.setState({ latest: key });
  void requestPersistence();
  return undefined;
}

export const renameShelf = ({ key }: KeptShelf, name: string) =>
  change(() =>
    database('readwrite', async (store) => {
      const record: unknown = await promisifyRequest(store.get(key));
      // Another tab may have deleted it.
      if (v.is(ShelfRecord, record)) store.put({ ...record, name }, key);
      return promisifyRequest(store.transaction);
    }),
  );

export const deleteShelf = ({ key }: KeptShelf) =>
  change(() =>
    database('readwrite', (store) => {
      store.delete(key);
      store.delete(IDBKeyRange.bound([key], [key, []]));
      return promisifyRequest(store.transaction);
    }),
  );

/** Undefined if it is damaged, or its shelf has been deleted. */
export async function textOnShelf(key: string, index: number): Promise<string | undefined> {
  const text = await get<unknown>([key, index], database).catch(() => undefined);
  return typeof text === 'string' ? text : undefined;
}

export async function rulesOnShelf(key: string): Promise<RuleFile[]> {
  const files = await get<unknown>([key, 'rules'], database).catch(() => undefined);
  return v.is(RuleFiles, files) ? files : [];
}
