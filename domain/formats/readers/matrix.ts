import { ALIVE } from '../../cells/cell.ts';
import { excerpt, msg } from '../../text/message.ts';
import type { ReadCells } from './assemble.ts';
import { sampleOf, type Reader } from './reader.ts';
import { Painter } from './painter.ts';
import type { Source } from './source.ts';
import { fieldsOf, isMatrixRow, markOf, readRows, withoutLabels, type Row } from './table.ts';

/** `petri play` prints equal frames with an empty line after each. Other gaps are spacing, if they can be told. */
function firstFrame(source: Source, rows: Row[]): Row[] {
  const height = rows.findIndex((row) => !row.cells);
  if (height < 0) return rows;
  const regular =
    rows.length > 2 * height && rows.every((row, i) => !row.cells === (i % (height + 1) === height));
  if (regular && height > 1) {
    source.noticeMorePatterns(rows[height + 1]!.line.at);
    return rows.slice(0, height);
  }
  const { at } = rows[height]!.line;
  // A spreadsheet that writes its zeros would have written this row's too.
  if (!regular && !/[,;\t]/.test(rows[0]!.line.text)) {
    source.refuse(msg('This empty row could be dead cells or a gap. Fill it with 0 or remove it.'), at);
  }
  source.notice(msg('The empty lines between the rows were left out.'), at);
  return rows.filter((row) => row.cells);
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

function readMatrix(source: Source): ReadCells {
  const { rows: all, labelled } = withoutLabels(readRows(source));
  const slip = all.find((row) => row.cells.includes('?'));
  if (slip) refuseValue(source, slip, slip.cells.indexOf('?') + Number(labelled));
  if (labelled) source.notice(msg('The first column was taken as labels.'));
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
    for (let x = cells.indexOf('1'); x >= 0; x = cells.indexOf('1', x + 1)) painter.run(x, y, 1, ALIVE);
  });
  return { tree: painter.finish(), frame: { width, height: rows.length } };
}

export const matrix: Reader = {
  format: 'matrix',
  byCells(line) {
    const sample = sampleOf(line);
    const hasValues = /[\d,;|]|true|false/i.test(sample);
    const isMistypedPicture = /^\.+\d/.test(sample);
    return hasValues && !isMistypedPicture && isMatrixRow(sample) ? 0 : undefined;
  },
  read: readMatrix,
};
