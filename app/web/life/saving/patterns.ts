import { createStore, del, entries, set, setMany, update } from 'idb-keyval';
import { create } from 'zustand';
import type { Message } from '../../../../domain/text/message.ts';
import type { About, Start } from '../../../../hooks/store/state.ts';
import { savingTrouble, smallCells } from './cells.ts';
import { largeCells } from './large.ts';
import { ABOUT_FIELDS, isText, isTime, shaped } from './record.ts';
import { freshKey } from './slots.ts';

// One record for each pattern, so that neither a damaged one nor another tab can take the rest with it.

const VERSION = 1;

/** As docs/storage.md states it, in the database and in an exported file alike. */
export interface PatternRecord extends About {
  readonly version: typeof VERSION;
  readonly name: string;
  readonly savedAt: number;
  readonly cells: string;
}

export interface SavedPattern {
  readonly key: string;
  readonly record: PatternRecord;
}

export const isPatternRecord = shaped({
  ...ABOUT_FIELDS,
  version: (version) => version === VERSION,
  name: isText,
  savedAt: isTime,
  cells: isText,
}) as (value: unknown) => value is PatternRecord;

interface Collection {
  /** Newest first; undefined until they have been read. */
  readonly patterns?: readonly SavedPattern[];
  /** Records that are damaged or from a newer release. They are left as they are. */
  readonly unreadable: readonly unknown[];
  readonly trouble?: Message;
}

export const useCollection = create<Collection>(() => ({ unreadable: [] }));

const database = createStore('petri.patterns', 'patterns');

export async function refreshCollection(): Promise<void> {
  try {
    const all = await entries<string, unknown>(database);
    useCollection.setState({
      patterns: all
        .flatMap(([key, record]) => (isPatternRecord(record) ? [{ key, record }] : []))
        .sort((a, b) => b.record.savedAt - a.record.savedAt),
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
    const cells = smallCells(start.world) ?? (await largeCells(start));
    await set(freshKey(), { version: VERSION, savedAt: Date.now(), ...start.about, name, cells }, database);
  });

export const renamePattern = ({ key, record }: SavedPattern, name: string) =>
  change(() => update<PatternRecord>(key, (stored = record) => ({ ...stored, name }), database));

export const deletePattern = ({ key }: SavedPattern) => change(() => del(key, database));
