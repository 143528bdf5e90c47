import { ALIVE } from '../../life/cell.ts';
import { excerpt, msg } from '../../text/message.ts';
import type { Cells } from './assemble.ts';
import { Painter } from './painter.ts';
import type { Line, Source } from './source.ts';

/** In order of preference, since 1,0;0,0 holds decimal commas. */
const SEPARATORS = [/\t/, /;/, /\|/, /,/, /:/, /\s+/];
const VALUE = /^(?:[+-]?\d[\d.,e+]*|true|false|[.x*o])$/i;

/** Brackets are those of an array in a program; `null` stands for a row with no separators, such as 0110. */
function fieldsOf(line: string): string[] | null {
  const bare = line.replace(/["'[\]{}]/g, ' ');
  const separator =
    SEPARATORS.find((each) => each.test(bare.trim())) ??
    (bare.includes('\t') && markOf(bare.trim()) !== '?' && /\t/);
  if (!separator) return null;
  return (separator === SEPARATORS.at(-1) ? bare.trim() : bare).split(separator).map((field) => field.trim());
}

/** Whether most of a line is numbers, so that any other field in it is a slip and not a title. */
export function isMatrixRow(line: string): boolean {
  const sample = line.slice(0, 200);
  const fields = fieldsOf(sample)?.filter(Boolean);
  if (!fields) return VALUE.test(sample) || sample.replace(/[01]/g, '').length * 2 < sample.length;
  if (/^[01]"?[,;\t|]/.test(sample)) return true;
  return fields.filter((field) => VALUE.test(field)).length * 2 > fields.length;
}

const countsUp = (fields: readonly string[]) =>
  /^[01]$/.test(fields[0] ?? '') && fields.every((field, i) => field === String(Number(fields[0]) + i));

interface Row {
  readonly line: Line;
  /** A character a field: 0, 1, a space for an empty field, or ? for anything else. */
  cells: string;
  readonly label: string;
}

function markOf(field: string): string {
  if (field === '0' || field === '1' || !field) return field || ' ';
  if (/^(?:0[.,]0*(?:e\+0+)?|false|\.)$/i.test(field)) return '0';
  return /^(?:1[.,]0*(?:e\+0+)?|true|[x*])$/i.test(field) || field === 'O' ? '1' : '?';
}

function readRows(source: Source): Row[] {
  const rows: Row[] = [];
  const isEmpty = (text: string) => !/[^\s,;|"'[\]{}]/.test(text);
  for (const line of source.records({ isEmpty, isText: (text) => !isMatrixRow(text) })) {
    for (const piece of line.whole.split(/[\]}]\s*,?\s*[[{]/)) {
      const fields = fieldsOf(piece);
      const bare = piece.replace(/[\s"'[\]{}]/g, '');
      const cells = fields
        ? fields.map(markOf).join('')
        : markOf(bare) === '?'
          ? bare.replace(/[^01]/g, '?')
          : markOf(bare);
      rows.push({ line, cells: cells.trimEnd(), label: fields?.[0] ?? '' });
    }
  }
  while (rows.length > 0 && !rows.at(-1)!.cells) rows.pop();
  return rows;
}

/** Drops the numbers or names that a spreadsheet puts above the columns and before the rows. */
function withoutLabels(all: Row[]): { rows: Row[]; skipped: number } {
  const heading = fieldsOf(all[0]?.line.whole ?? '') ?? [];
  const below = all.slice(1).map((row) => row.label);
  const numbered =
    countsUp(heading.filter(Boolean)) &&
    (all[0]!.cells.includes('?') || (!heading[0] && heading.length > 2 && countsUp(below)));
  const rows = numbered && all.length > 1 ? all.slice(1) : all;
  const labels = rows.map((row) => row.label);
  const labelled =
    (countsUp(labels) && (rows.length > 2 || (numbered && !heading[0]))) ||
    (rows.length > 1 && labels.every((label) => /\p{L}/u.test(label) && markOf(label) === '?'));
  if (labelled) for (const row of rows) row.cells = row.cells.slice(1);
  return { rows, skipped: Number(labelled) };
}

/** `petri play` prints equal frames with an empty line after each. A gap that fits no such rhythm is refused. */
function firstFrame(source: Source, rows: Row[]): Row[] {
  const height = rows.findIndex((row) => !row.cells);
  if (height < 0) return rows;
  const regular = rows.every((row, i) => !row.cells === (i % (height + 1) === height));
  if (!regular || rows.length <= 2 * height) {
    source.refuse(
      msg('This empty row could be dead cells or a gap. Fill it with 0 or remove it.'),
      rows[height]!.line.at,
    );
  }
  if (height > 1) source.noticeMorePatterns(rows[height + 1]!.line.at);
  else source.notice(msg('The empty lines between the rows were left out.'));
  return height > 1 ? rows.slice(0, height) : rows.filter((row) => row.cells);
}

function refuseValue(source: Source, { line }: Row, index: number): never {
  const fields = fieldsOf(line.whole) ?? line.text.split('');
  const text = fields.slice(index).find((field) => markOf(field) === '?') ?? line.text;
  const before = fields.slice(0, index).reduce((at, field) => line.text.indexOf(field, at) + field.length, 0);
  return source.refuse(
    msg('A matrix holds only 0 and 1, not “{text}”. For a list of coordinates, put #Life 1.06 above it.', {
      text: excerpt(text),
    }),
    line.at + Math.max(0, line.text.indexOf(text, before)),
  );
}

export function readMatrix(source: Source): Cells {
  const { rows: all, skipped } = withoutLabels(readRows(source));
  const slip = all.find((row) => row.cells.includes('?'));
  if (slip) refuseValue(source, slip, slip.cells.indexOf('?') + skipped);
  // Where dead cells are left empty, so are whole rows and the ends of rows.
  const zeros = all.some((row) => row.cells.includes('0'));
  const rows = zeros ? firstFrame(source, all) : all;
  const painter = new Painter();
  const width = rows[0]?.cells.length ?? 0;
  rows.forEach(({ cells, line }, y) => {
    if (zeros && cells.length !== width) {
      source.refuse(
        msg('This row is {length} long, but the first is {width}.', { length: cells.length, width }),
        line.at,
      );
    }
    for (let x = -1; (x = cells.indexOf('1', x + 1)) >= 0;) painter.run(x, y, 1, ALIVE);
  });
  return { tree: painter.finish(), frame: { width, height: rows.length } };
}
