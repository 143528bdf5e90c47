// Where the rows of a sweep go: a line for each, so that a file which was cut off anywhere can be gone on with.
import { appendFileSync, createReadStream, statSync, truncateSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import * as v from 'valibot';
import {
  CSV_HEADER,
  csvLineOf,
  EDGES,
  fieldsOfCsvLine,
  type SweepRow,
} from '../../../domain/search/index.ts';
import { causeOf, print, printable, UsageError } from '../console/output.ts';
import { labelErrors } from '../input/flags.ts';
import { checkWritable, whileLocked } from '../saving/replace-file.ts';

interface Format {
  readonly header: string;
  /** What a file starts with, by which one that was cut off in its first line is known. */
  readonly opening: string;
  readonly write: (row: SweepRow) => string;
  /** Null for a header. */
  readonly read: (line: string) => unknown;
}

const CSV: Format = {
  header: `${CSV_HEADER}\n`,
  opening: CSV_HEADER,
  write: csvLineOf,
  read: fieldsOfCsvLine,
};
const JSON_LINES: Format = {
  header: '',
  opening: '{"rule":',
  write: (row) => JSON.stringify(row),
  read: (line) => JSON.parse(line),
};

const figure = v.nullable(v.number());
const Row = v.object({
  rule: v.string(),
  width: v.number(),
  height: v.number(),
  edges: v.picklist(EDGES),
  density: v.number(),
  seed: v.number(),
  effort: v.number(),
  kind: v.picklist(['extinct', 'stable', 'growing', 'unknown']),
  since: figure,
  period: figure,
  population: figure,
  searched: figure,
  ships: figure,
  apgcodes: v.string(),
});

const textOf = (format: Format, rows: readonly SweepRow[]) =>
  rows.map((row) => `${printable(format.write(row))}\n`).join('');

/** Null for a header, and undefined for anything else that is not a row. */
function rowIn(line: string, format: Format): SweepRow | null | undefined {
  try {
    const fields = format.read(line);
    return fields === null ? null : v.parse(Row, fields);
  } catch {
    return undefined;
  }
}

async function endsInNewLine(file: string, size: number): Promise<boolean> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(1), 0, 1, size - 1).finally(() => handle.close());
  return buffer.toString() === '\n';
}

/** Reads a file's rows, and drops a last line that was cut off. Headers may recur, as when files are joined by `cat`. */
async function readRows(
  file: string,
  size: number,
  format: Format,
  onRow: (row: SweepRow) => void,
): Promise<void> {
  const take = (line: string, number: number) => {
    const text = line.trim();
    const row = text ? rowIn(text, format) : null;
    if (row) onRow(row);
    if (row !== undefined) return;
    throw new UsageError(
      `Line ${number} is not a row of petri sweep, so the file was left alone. Choose another --out.`,
    );
  };
  let [last, count, isOurs] = ['', 0, false];
  for await (const line of createInterface({ input: createReadStream(file), crlfDelay: Infinity })) {
    take(last, count++);
    isOurs ||= last.trim() !== '';
    last = line;
  }
  const isWhole = await endsInNewLine(file, size);
  isOurs ||= format.opening.startsWith(last.slice(0, format.opening.length));
  // A row that an editor saved without its line end cannot be told from one that was cut short, so it is run again.
  if (isWhole || !isOurs) take(last, count);
  if (!isWhole) truncateSync(file, size - Buffer.byteLength(last));
}

export type WriteRows = (rows: readonly SweepRow[]) => Promise<void>;

export async function openStandardOutput(asJson: boolean | undefined): Promise<WriteRows> {
  const format = asJson ? JSON_LINES : CSV;
  await print(format.header);
  return (rows) => print(textOf(format, rows));
}

/** Gives the rows that the file already holds to `onRow`. Other sweeps may add to it at the same time. */
export async function openRowsFile(
  file: string,
  asJson: boolean | undefined,
  onRow: (row: SweepRow) => void,
): Promise<WriteRows> {
  const named = (error: unknown): never => {
    throw new UsageError(`--out ${file}: ${causeOf(error)}`);
  };
  if (/\.gz$/i.test(file))
    named(new UsageError('Rows are added as they come, so compress the file afterwards.'));
  const isJson = /\.(jsonl?|ndjson)$/i.test(file) || (asJson && !/\.csv$/i.test(file));
  const format = isJson ? JSON_LINES : CSV;
  const stats = () => statSync(file, { throwIfNoEntry: false });
  await checkWritable(file).catch(named);
  // A pipe or a device cannot be read back, and its reader leaves when it is first closed.
  if (stats()?.isFile() === false) {
    const pipe = await open(file, 'a').catch(named);
    await pipe.appendFile(format.header).catch(named);
    return (rows) => pipe.appendFile(textOf(format, rows)).catch(named);
  }
  await whileLocked(file, async () => {
    const size = stats()?.size;
    if (size) await readRows(file, size, format, onRow);
    if (!stats()?.size) appendFileSync(file, format.header);
  }).catch(named);
  // One write for each batch keeps its lines together among those of another sweep.
  return async (rows) => labelErrors(`--out ${file}`, () => appendFileSync(file, textOf(format, rows)));
}
