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
  layoutOfHeader,
  type CsvLayout,
  type SweepRow,
} from '../../../domain/search/index.ts';
import { causeOf, print, printable, UsageError } from '../console/output.ts';
import { labelErrors } from '../input/flags.ts';
import { checkWritable, whileLocked } from '../saving/replace-file.ts';

interface Format {
  readonly header: string;
  readonly write: (row: SweepRow) => string;
  /** Null for a header, or a line that is empty. */
  readonly read: (line: string) => unknown;
  /** Whether a line that is no row could be the start of one, or of a header. */
  readonly couldBeCutOff: (line: string, lineBefore: string) => boolean;
}

/** Rows are read and written in the layout of the last header that was read. */
function csv(): Format {
  let layout: CsvLayout | undefined;
  return {
    header: `${CSV_HEADER}\n`,
    write: (row) => csvLineOf(row, layout),
    read(line) {
      const header = layoutOfHeader(line);
      layout = header ?? layout;
      return header || /^[\s,;]*$/.test(line) ? null : fieldsOfCsvLine(line, layout);
    },
    // A row has no space before its last column, and starts with a rule, such as B3/S23 or that of the row before.
    couldBeCutOff: (line, lineBefore) =>
      CSV_HEADER.startsWith(line) ||
      lineBefore.startsWith(line) ||
      (layout !== undefined && /^[!-~\t]*$/.test(line) && /^.{0,2}$|[\d,/]/.test(line)),
  };
}

const JSON_OPENING = '{"rule":';

const JSON_LINES: Format = {
  header: '',
  write: (row) => JSON.stringify(row),
  read: (line) => (line.trim() ? JSON.parse(line) : null),
  couldBeCutOff: (line) => JSON_OPENING.startsWith(line.slice(0, JSON_OPENING.length)) && !line.endsWith('}'),
};

const figure = v.nullable(v.pipe(v.number(), v.integer()));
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
  rows.map((row) => `${format.write(row).replace(/[^\t]+/g, printable)}\n`).join('');

/** Null for a line that needs no reading. For one that is no row, it gives what is known of the cause. */
function rowIn(line: string, format: Format): SweepRow | null | string {
  if (line.includes('\0')) return ' (it is not text in UTF-8)';
  try {
    const fields = format.read(line.replace(/^\uFEFF/, ''));
    if (fields === null) return null;
    const { success, output, issues } = v.safeParse(Row, fields);
    if (success) return output;
    return issues.length === 1 ? ` (see its ${v.getDotPath(issues[0]) ?? 'start'})` : '';
  } catch {
    return '';
  }
}

async function endsInNewLine(file: string, size: number): Promise<boolean> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(1), 0, 1, size - 1).finally(() => handle.close());
  return /[\r\n]/.test(buffer.toString());
}

/** Reads a file's rows, and drops a last line that was cut off. Headers may recur, as when files are joined by `cat`. */
async function readRows(
  file: string,
  size: number,
  format: Format,
  onRow: (row: SweepRow) => void,
): Promise<void> {
  function take(row: ReturnType<typeof rowIn>, number: number) {
    if (typeof row === 'string') {
      throw new UsageError(
        `Line ${number} is not a row of petri sweep${row}, so the file was left alone. Mend it, or choose another --out.`,
      );
    }
    if (row) onRow(row);
  }
  let [before, last, count] = ['', '', 0];
  for await (const line of createInterface({ input: createReadStream(file), crlfDelay: Infinity })) {
    take(rowIn(last, format), count++);
    [before, last] = [last, line];
  }
  const row = rowIn(last, format);
  if (await endsInNewLine(file, size)) return take(row, count);
  // A row that ends in its ships' codes may have lost some of them, so it is run again.
  const isCutOff =
    typeof row === 'string'
      ? format.couldBeCutOff(last, before)
      : row?.ships && !last.endsWith('}') && format.write(row) === last;
  if (isCutOff) return truncateSync(file, size - Buffer.byteLength(last));
  take(row, count);
  appendFileSync(file, '\n');
}

export type WriteRows = (rows: readonly SweepRow[]) => Promise<void>;

export async function openStandardOutput(asJson: boolean | undefined): Promise<WriteRows> {
  const format = asJson ? JSON_LINES : csv();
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
  const format = isJson ? JSON_LINES : csv();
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
