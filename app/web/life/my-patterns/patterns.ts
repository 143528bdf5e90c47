import { createStore, del, entries, set, setMany, update } from 'idb-keyval';
import * as v from 'valibot';
import { create } from 'zustand';
import type { Message } from '../../../../domain/text/index.ts';
import type { Start } from '../../../../hooks/store/index.ts';
import { savingTrouble, smallCells } from '../saving/cells.ts';
import { encodeCells } from '../saving/large.ts';
import { AboutRecord, Time } from '../saving/record.ts';
import { freshKey } from '../saving/slots.ts';

// One record for each pattern, so that neither a damaged one nor another tab can take the rest with it.

const VERSION = 1;

/** As docs/storage.md states it, in the database and in an exported file alike. */
const PatternRecord = v.object({
  ...AboutRecord.entries,
  version: v.literal(VERSION),
  name: v.string(),
  savedAt: Time,
  cells: v.string(),
  deletedAt: v.optional(Time),
});

export type PatternRecord = v.InferOutput<typeof PatternRecord>;

export interface SavedPattern {
  readonly key: string;
  readonly record: PatternRecord;
}

export const isPatternRecord = (value: unknown): value is PatternRecord => v.is(PatternRecord, value);

interface Collection {
  /** Newest first; undefined until they have been read. */
  readonly patterns?: readonly SavedPattern[];
  /** They can be restored. The last to be deleted comes first. */
  readonly deleted: readonly SavedPattern[];
  /** Records that are damaged or from a newer release. They are left as they are. */
  readonly unreadable: readonly unknown[];
  readonly trouble?: Message;
}

export const useCollection = create<Collection>(() => ({ deleted: [], unreadable: [] }));

const database = createStore('petri.patterns', 'patterns');

const changedAt = ({ record }: SavedPattern) => record.deletedAt ?? record.savedAt;

export async function refreshCollection(): Promise<void> {
  try {
    const all = await entries<string, unknown>(database);
    const readable = all.flatMap(([key, record]) => (isPatternRecord(record) ? [{ key, record }] : []));
    readable.sort((a, b) => changedAt(b) - changedAt(a));
    useCollection.setState({
      patterns: readable.filter(({ record }) => record.deletedAt === undefined),
      deleted: readable.filter(({ record }) => record.deletedAt !== undefined),
      unreadable: all.map(([, record]) => record).filter((record) => !isPatternRecord(record)),
      trouble: undefined,
    });
  } catch (error) {
    useCollection.setState({ trouble: savingTrouble(error) });
  }
}

/** Resolves to what went wrong, if anything did. */
async function change(work: () => Promise<void>): Promise<Message | undefined> {
  try {
    await work();
  } catch (error) {
    return savingTrouble(error);
  }
  await refreshCollection();
  return undefined;
}

/** All of them or none. Each gets a new key, so nothing is ever replaced. */
export const addPatterns = (records: readonly PatternRecord[]) =>
  change(() =>
    setMany(
      records.map((record) => [freshKey(), record]),
      database,
    ),
  );

export const savePattern = (start: Start, name: string) =>
  change(async () => {
    const cells = smallCells(start.world) ?? (await encodeCells(start));
    await set(freshKey(), { version: VERSION, savedAt: Date.now(), ...start.about, name, cells }, database);
  });

/** Starts from what is stored, which another tab may have changed. */
const revise = ({ key, record }: SavedPattern, revision: (stored: PatternRecord) => PatternRecord) =>
  change(() => update<PatternRecord>(key, (stored = record) => revision(stored), database));

export const renamePattern = (pattern: SavedPattern, name: string) =>
  revise(pattern, (stored) => ({ ...stored, name }));

export const deletePattern = (pattern: SavedPattern) =>
  revise(pattern, (stored) => ({ ...stored, deletedAt: Date.now() }));

export const restorePattern = (pattern: SavedPattern) =>
  revise(pattern, (stored) => ({ ...stored, deletedAt: undefined }));

export const deleteForGood = ({ key }: SavedPattern) => change(() => del(key, database));
