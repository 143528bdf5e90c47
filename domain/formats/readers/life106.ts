import { ALIVE } from '../../cells/cell.ts';
import type { ReadCells } from './assemble.ts';
import { isLifeSignature } from './life-signature.ts';
import { sampleOf, type Reader } from './reader.ts';
import { NEAR_LIMIT } from '../../cells/tree/tiles.ts';
import { Painter } from './painter.ts';
import { isComment, isProse, type Source } from './source.ts';

/** The heading of a spreadsheet's two columns of coordinates. */
const COORDINATE_HEADING = /^[ \t"]*x[ \t",;]+y[ \t",;]*$/im;
const PAIR = /^\(?([+-]?\d{1,250})(?:\.0)?[\s",;]+([+-]?\d{1,250})(?:\.0)?[)",;]*$/;

function readLife106(source: Source): ReadCells {
  const painter = new Painter();
  const isText = (text: string) => !/^-?\d+[\s,;]|[,;\t]-?\d+$/.test(text) && isProse(text, /\d/g);
  const isNote = (text: string) => isComment(text) || COORDINATE_HEADING.test(text);
  const isEmpty = (text: string) => !/[^,;]/.test(text);
  for (const line of source.records({ isText, isNote, isEmpty })) {
    if (isEmpty(line.text)) continue;
    const [, column, row] = PAIR.exec(line.text.replace(/[−–]/g, '-')) ?? source.refuseLine(line);
    const [x, y] = [Number(column), Number(row)];
    if (Math.abs(x) + Math.abs(y) < NEAR_LIMIT) painter.run(x, y, 1, ALIVE);
    else painter.farRun(BigInt(column!), BigInt(row!), 1, ALIVE);
  }
  return { tree: painter.finish(), positioned: true };
}

export const life106: Reader = {
  format: 'life106',
  bySignature: (line, source) => (isLifeSignature(line, source, '1.06') ? 0 : undefined),
  byCells: (line) => (COORDINATE_HEADING.test(sampleOf(line)) ? 0 : undefined),
  read: readLife106,
};
