import { dsvFormat } from 'd3-dsv';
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
const FRACTIONS: readonly string[] = ['density', 'effort'];

type Separator = ',' | ';' | '\t';
const SEPARATED = { ',': dsvFormat(','), ';': dsvFormat(';'), '\t': dsvFormat('\t') };

/** A spreadsheet may save a table with another separator, and its user may have moved columns or added some. */
export interface CsvLayout {
  readonly separator: Separator;
  readonly columns: readonly string[];
}

const OWN_LAYOUT: CsvLayout = { separator: ',', columns: COLUMNS };

const cellsOf = (line: string, separator: Separator) => SEPARATED[separator].parseRows(line)[0] ?? [];

export const CSV_HEADER = COLUMNS.join();

/** Undefined for a line that does not name every column. */
export const layoutOfHeader = (line: string): CsvLayout | undefined =>
  line.includes('apgcodes')
    ? (Object.keys(SEPARATED) as Separator[])
        .map((separator) => ({ separator, columns: cellsOf(line, separator) }))
        .find(({ columns }) => COLUMNS.every((column) => columns.includes(column)))
    : undefined;

export function csvLineOf(row: SweepRow, { separator, columns } = OWN_LAYOUT): string {
  const cells = columns.map((column) => {
    const text = String(Reflect.get(row, column) ?? '');
    // Semicolons are used where the comma is the decimal mark.
    return separator === ';' && FRACTIONS.includes(column) ? text.replace('.', ',') : text;
  });
  return SEPARATED[separator].formatRow(cells);
}

export const rowsAsCsv = (rows: readonly SweepRow[]): string =>
  `${[CSV_HEADER, ...rows.map((row) => csvLineOf(row))].join('\n')}\n`;

/** What a line holds, by column and still to be checked. R writes NA for an empty cell. */
export function fieldsOfCsvLine(line: string, { separator, columns } = OWN_LAYOUT): object {
  const cells = cellsOf(line, separator).map((cell) => (cell === 'NA' ? '' : cell));
  function valueOf(column: string) {
    const text = cells[columns.indexOf(column)];
    if (text === undefined || TEXT_COLUMNS.includes(column)) return text;
    return text === '' ? null : Number(FRACTIONS.includes(column) ? text.replace(',', '.') : text);
  }
  return Object.fromEntries(COLUMNS.map((column) => [column, valueOf(column)]));
}
