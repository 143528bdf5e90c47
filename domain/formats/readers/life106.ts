import { ALIVE } from '../../cells/cell.ts';
import type { Cells } from './assemble.ts';
import { NEAR, Painter } from './painter.ts';
import { isComment, isProse, type Source } from './source.ts';

/** The heading of a spreadsheet's two columns of coordinates. */
export const COORDINATE_HEADING = /^[ \t"]*x[ \t",;]+y[ \t",;]*$/im;
const PAIR = /^\(?([+-]?\d{1,250})(?:\.0)?[\s",;]+([+-]?\d{1,250})(?:\.0)?[)",;]*$/;

export function readLife106(source: Source): Cells {
  const painter = new Painter();
  const isText = (text: string) => !/^-?\d+[\s,;]|[,;\t]-?\d+$/.test(text) && isProse(text, /\d/g);
  const isNote = (text: string) => isComment(text) || COORDINATE_HEADING.test(text);
  for (const line of source.records({ isText, isNote, isEmpty: (text) => !/[^,;]/.test(text) })) {
    if (!/[^,;]/.test(line.text)) continue;
    const [, column, row] = PAIR.exec(line.text.replace(/[−–]/g, '-')) ?? source.refuseLine(line);
    const [x, y] = [Number(column), Number(row)];
    if (Math.abs(x) + Math.abs(y) < NEAR) painter.run(x, y, 1, ALIVE);
    else painter.farRun(BigInt(column!), BigInt(row!), 1, ALIVE);
  }
  return { tree: painter.finish(), positioned: true };
}
