import { csvFormatRow, csvParseRows } from 'd3-dsv';
import type { SweepRow } from './row.ts';

const COLUMNS = [
  'rule',
  'width',
  'height',
  'edges',
  'density',
  'seed',
  'effort',
  'kind',
  'since',
  'period',
  'population',
  'searched',
  'ships',
  'apgcodes',
] as const satisfies (keyof SweepRow)[];

const TEXT_COLUMNS: readonly string[] = ['rule', 'edges', 'kind', 'apgcodes'];

export const CSV_HEADER = csvFormatRow([...COLUMNS]);

export const csvLineOf = (row: SweepRow): string =>
  csvFormatRow(COLUMNS.map((column) => String(row[column] ?? '')));

export const rowsAsCsv = (rows: readonly SweepRow[]): string =>
  `${[CSV_HEADER, ...rows.map(csvLineOf)].join('\n')}\n`;

/** What a line holds, by column and still to be checked. Null for the header. */
export function fieldsOfCsvLine(line: string): object | null {
  const [cells = []] = csvParseRows(line);
  if (cells.join() === CSV_HEADER) return null;
  const valueOf = (column: string, text?: string) =>
    TEXT_COLUMNS.includes(column) ? text : text === '' ? null : Number(text);
  return Object.fromEntries(COLUMNS.map((column, i) => [column, valueOf(column, cells[i])]));
}
