import { createStore, del, entries, set, setMany, update } from 'idb-keyval';
import { useEffect } from 'react';
import { create } from 'zustand';
import { readDocument, writeFields, type BoardDocument } from '../../../../domain/document/index.ts';
import { fromReleasedRle } from '../../../../domain/formats/index.ts';
import { LIFE } from '../../../../domain/rules/index.ts';
import { attempt, unwrap, type Message } from '../../../../domain/text/index.ts';
import { hasScript } from '../../../../domain/view/index.ts';
import { emptyWorld, PLANE } from '../../../../domain/world/index.ts';
import { bareBoard, savingTrouble, smallCells } from '../saving/cells.ts';
import { About, Fields, fieldsOfAbout, Time } from '../saving/record.ts';
import { freshKey } from '../saving/slots.ts';
import { linkFor } from '../worker/file-worker.ts';
import { worldOfCells } from '../worker/storage-jobs.ts';
import * as v from 'valibot';

// Each pattern has a record of its own, so that a damaged one, or a write from another tab, cannot harm the rest.

const VERSION = 2;

const Common = v.object({ savedAt: Time, cells: v.string(), deletedAt: v.optional(Time) });

/** As docs/storage.md states it, in the database and in an exported file alike. */
const PatternRecord = v.object({ version: v.literal(VERSION), fields: Fields, ...Common.entries });

const FirstRecord = v.object({
  version: v.literal(1),
  ...About.entries,
  name: v.string(),
  ...Common.entries,
});

export type PatternRecord = v.InferOutput<typeof PatternRecord>;

export interface SavedPattern {
  readonly key: string;
  readonly record: PatternRecord;
}

export const nameOf = ({ fields }: PatternRecord): string => fields.name ?? '';

/** Throws a refusal if it is damaged. */
export const documentIn = ({ cells, fields }: PatternRecord): BoardDocument =>
  readDocument(worldOfCells(cells), fields);

/** A record of any version, in the present one. Undefined if it is damaged, or from a newer release. */
export function recordIn(value: unknown): PatternRecord | undefined {
  if (v.is(PatternRecord, value)) return value;
  if (!v.is(FirstRecord, value)) return undefined;
  const { savedAt, deletedAt } = value;
  const cells = fromReleasedRle(value.cells);
  const fields = fieldsOfAbout(value);
  // Only a viewer script needs the cells, which may be many.
  const start = () => (hasScript(fields.comments) ? worldOfCells(cells) : emptyWorld(LIFE, PLANE));
  const doc = attempt(() => readDocument(start(), fields));
  return doc.ok ? { version: VERSION, fields: writeFields(doc.value), savedAt, cells, deletedAt } : undefined;
}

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
    const found = all.map(([key, value]) => ({ key, value, record: recordIn(value) }));
    const readable = found.flatMap(({ key, record }) => (record ? [{ key, record }] : []));
    readable.sort((a, b) => changedAt(b) - changedAt(a));
    useCollection.setState({
      patterns: readable.filter(({ record }) => record.deletedAt === undefined),
      deleted: readable.filter(({ record }) => record.deletedAt !== undefined),
      unreadable: found.filter(({ record }) => !record).map(({ value }) => value),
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

export const savePattern = (doc: BoardDocument) =>
  change(async () => {
    const cells = smallCells(doc.start) ?? unwrap(await linkFor(bareBoard(doc)));
    await set(
      freshKey(),
      { version: VERSION, fields: writeFields(doc), savedAt: Date.now(), cells },
      database,
    );
  });

/** Starts from what is stored, which another tab may have changed. */
const revise = ({ key, record }: SavedPattern, revision: (stored: PatternRecord) => PatternRecord) =>
  change(() => update(key, (stored) => revision(recordIn(stored) ?? record), database));

export const renamePattern = (pattern: SavedPattern, name: string) =>
  revise(pattern, (stored) => ({ ...stored, fields: { ...stored.fields, name } }));

export const deletePattern = (pattern: SavedPattern) =>
  revise(pattern, (stored) => ({ ...stored, deletedAt: Date.now() }));

export const restorePattern = (pattern: SavedPattern) =>
  revise(pattern, (stored) => ({ ...stored, deletedAt: undefined }));

export const deleteForGood = ({ key }: SavedPattern) => change(() => del(key, database));

/** My patterns, read now and again whenever the user comes back from another tab. */
export function usePatterns() {
  useEffect(() => {
    const refresh = () => void refreshCollection();
    refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  return useCollection();
}
