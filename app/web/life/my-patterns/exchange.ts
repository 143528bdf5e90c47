import * as v from 'valibot';
import { sameDocument, type BoardDocument } from '../../../../domain/document/index.ts';
import { MAX_INPUT_BYTES, MAX_INPUT_MIB } from '../../../../domain/formats/index.ts';
import { attempt, excerpt, msg, Refusal, refuse, type Message } from '../../../../domain/text/index.ts';
import type { Notice } from '../../../../hooks/store/index.ts';
import { download } from '../../../../components/ui/index.ts';
import { requestPersistence } from '../../shell/storage.ts';
import {
  addPatterns,
  documentIn,
  nameOf,
  recordIn,
  refreshCollection,
  useCollection,
  type PatternRecord,
} from './patterns.ts';

const FORMAT = 'petri-patterns';
const VERSION = 2;

const ExportFile = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ format: v.literal(FORMAT), version: v.optional(v.number(), VERSION) }),
);

/** Records that cannot be read go too, since the file may be their only way out of this browser. */
export function exportPatterns(): void {
  const { patterns = [], unreadable } = useCollection.getState();
  const all = [...patterns.map(({ record }) => record), ...unreadable];
  const text = JSON.stringify({ format: FORMAT, version: VERSION, patterns: all }, null, 2);
  download(FORMAT, 'json', `${text}\n`);
}

async function recordsIn(file: File): Promise<unknown[]> {
  if (file.size > MAX_INPUT_BYTES)
    refuse(msg('The file is too large: the limit is {limit} MiB.', { limit: MAX_INPUT_MIB }));
  const contents = v.safeParse(ExportFile, await file.text().catch(() => ''));
  if (contents.success) {
    const { version, patterns } = contents.output;
    if (version > VERSION)
      refuse(
        msg('This file was exported by a newer Petri. Reload the page to update, then import it again.'),
      );
    if (Array.isArray(patterns)) return patterns as unknown[];
  }
  refuse(
    msg('{name} is not an export of My patterns, or it is damaged. Nothing was imported.', {
      name: excerpt(file.name),
    }),
  );
}

/**
 * Returns a function that tells whether a document differs from all those in the records, and all those passed to it
 * before.
 */
function collectionOf(records: readonly PatternRecord[]): (doc: BoardDocument) => boolean {
  // By name, so that only namesakes have to be unpacked.
  const byName = new Map<string, BoardDocument[]>();
  return (doc) => {
    const name = doc.name ?? '';
    const namesakes =
      byName.get(name) ??
      records.flatMap((record) => {
        const known = nameOf(record) === name && attempt(() => documentIn(record));
        return known && known.ok ? [known.value] : [];
      });
    const isNew = !namesakes.some((other) => sameDocument(other, doc));
    byName.set(name, isNew ? [...namesakes, doc] : namesakes);
    return isNew;
  };
}

async function merge(file: File): Promise<Message> {
  const records = await recordsIn(file);
  await refreshCollection();
  const add = collectionOf(useCollection.getState().patterns?.map(({ record }) => record) ?? []);
  const fresh: PatternRecord[] = [];
  const damaged: number[] = [];
  for (const [index, value] of records.entries()) {
    const record = recordIn(value);
    const doc = record && attempt(() => documentIn(record));
    if (!record || !doc?.ok) damaged.push(index + 1);
    else if (add(doc.value)) fresh.push(record);
  }
  const trouble = await addPatterns(fresh);
  if (trouble) refuse(trouble);
  if (fresh.length > 0) void requestPersistence();
  const counts = { count: fresh.length, present: records.length - fresh.length - damaged.length };
  const outcome = counts.present
    ? msg('Imported {count} {count|pattern|patterns}. Already in My patterns: {present}.', counts)
    : msg('Imported {count} {count|pattern|patterns}.', counts);
  if (damaged.length === 0) return outcome;
  refuse(
    msg('{outcome} These entries of the file could not be read: {places}.', {
      outcome,
      places: excerpt(damaged.join(', ')),
    }),
  );
}

/** Adds an exported file's patterns to those that are here, and says how it went. */
export const importPatterns = (file: File): Promise<Notice> =>
  merge(file).then(
    (text) => ({ text }),
    (error: unknown) => {
      if (error instanceof Refusal) return { text: error.problem.text, problem: error.problem };
      throw error;
    },
  );

export const MAY_BE_CLEARED = msg(
  'This browser may clear My patterns when it is short of space, or after a week without a visit. Export them to keep a copy.',
);
