import type { Line, Source } from './source.ts';

/** In order of preference, since 1,0;0,0 holds decimal commas. */
const SEPARATORS = [/\t/, /;/, /\|/, /,/, /:/];
const VALUE = /^(?:[+-]?\d[\d.,e+-]*|true|false|[.x*o])$/i;
/** Quotes, and what a program puts round an array: brackets, `grid = np.array(` before and `, dtype=int);` after. */
const WRAPPING =
  /^\s*[a-z_][\w .:[\]]{0,99}(?:=\s*(?:[\w.]{1,99}\()?|\()(?=[[{])|[\]}](?:, ?dtype=[\w.]+)?\)?;?\s*$|["'[\]{}]/gi;

export interface Row {
  readonly line: Line;
  /** A character a field: 0, 1, a space for an empty field, or ? for anything else. */
  readonly cells: string;
  readonly label: string;
}

export function markOf(field: string): string {
  if (field === '0' || field === '1' || !field) return field || ' ';
  if (/^(?:0(?:[.,]0*)?(?:e[+-]?0+)?|false|\.)$/i.test(field)) return '0';
  return /^(?:1(?:[.,]0*)?(?:e[+-]?0+)?|true|[x*])$/i.test(field) || field === 'O' ? '1' : '?';
}

/** Null for a row with no separators, such as 0110. Brackets are those of an array in a program. */
export function fieldsOf(line: string): string[] | null {
  const bare = line.replace(WRAPPING, ' ');
  const inner = bare.trim();
  // Tabs round a single value are empty fields, and not indentation.
  const separator = SEPARATORS.find((each) => each.test(markOf(inner) === '?' ? inner : bare));
  if (separator) return bare.split(separator).map((field) => field.trim());
  return /\s/.test(inner) ? inner.split(/\s+/) : null;
}

/** Whether most of a line is numbers, so that any other field in it is a slip and not a title. */
export function isMatrixRow(line: string): boolean {
  const sample = line.slice(0, 200);
  const fields = fieldsOf(sample)?.filter(Boolean);
  if (!fields) return VALUE.test(sample) || sample.replace(/[01]/g, '').length * 2 < sample.length;
  return (
    /^[01]"?[,;\t|]/.test(sample) || fields.filter((field) => VALUE.test(field)).length * 2 > fields.length
  );
}

export function readRows(source: Source): Row[] {
  const rows: Row[] = [];
  const isEmpty = (text: string) => !/[^\s,;|]/.test(text.replace(WRAPPING, ''));
  for (const line of source.records({ isEmpty, isText: (text) => !isMatrixRow(text) })) {
    for (const piece of line.whole.split(/[\]}][\s,]*[[{](?![\w\] ]{0,20}=)/)) {
      const bare = piece.replace(WRAPPING, '').trim();
      const fields = fieldsOf(piece) ?? (markOf(bare) === '?' ? undefined : [bare]);
      const cells = fields?.map(markOf).join('') ?? bare.replace(/[^01]/g, '?');
      rows.push({ line, cells: cells.trimEnd(), label: fields?.[0] ?? '' });
    }
  }
  while (rows.length > 0 && !rows.at(-1)!.cells) rows.pop();
  return rows;
}

/** Whether fields count up from 0 or 1, at least to `reach`. */
const countsUp = (fields: readonly string[], reach: number) =>
  /^[01]$/.test(fields[0] ?? '') &&
  Number(fields.at(-1)) >= reach &&
  fields.every((field, i) => field === String(Number(fields[0]) + i));

/**
 * Drops the numbers or names that a spreadsheet puts above the columns and before the rows. Numbers must reach 3
 * or have an empty corner, since 0,1,2 alone is as likely a slip.
 */
export function withoutLabels(all: Row[]): { rows: Row[]; labelled: boolean } {
  const labelsOf = (rows: Row[]) => rows.map((row) => row.label);
  const [corner = '', ...columns] = (all.length > 1 && fieldsOf(all[0]!.line.whole)) || [];
  const indexed = !corner && countsUp(columns, 1) && countsUp(labelsOf(all.slice(1)), 1);
  const rows = indexed || countsUp([corner, ...columns].filter(Boolean), 3) ? all.slice(1) : all;
  const isName = (label: string) => /\p{L}/u.test(label) && !VALUE.test(label);
  const labelled =
    indexed || countsUp(labelsOf(rows), 3) || (rows.length > 1 && labelsOf(rows).every(isName));
  return { rows: labelled ? rows.map((row) => ({ ...row, cells: row.cells.slice(1) })) : rows, labelled };
}
