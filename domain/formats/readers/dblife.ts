// The format of David Bell's dblife: plaintext with counts, and perhaps a line that moves the cursor to its start.
import { ALIVE } from '../../cells/cell.ts';
import type { ReadCells } from './assemble.ts';
import { DBLIFE_MOVE } from './notes.ts';
import { Painter } from './painter.ts';
import type { Reader } from './reader.ts';
import { isComment, isProse, type Source } from './source.ts';

/** No count is 1, which keeps out numbered lines. */
const COUNT = /^[ \t]*[.Oo*]*(?:[2-9]|[1-9]\d+)[.O*][\d.Oo*]*[ \t]*$/m;
const RUN = /([1-9]\d{0,8})?([.Oo*])/y;

function readDblife(source: Source): ReadCells {
  const painter = new Painter();
  const isNote = (text: string) => isComment(text) || DBLIFE_MOVE.test(text);
  const isText = (text: string) => isProse(text, /[\d.Oo*]/g);
  let y = 0;
  for (const { text, at } of source.records({ isText, isNote })) {
    let x = 0;
    for (let column = 0; column < text.length; column = RUN.lastIndex) {
      RUN.lastIndex = column;
      const [, count = 1, mark] = RUN.exec(text) ?? source.refuseCharacter(at + column);
      if (mark !== '.') painter.run(x, y, Number(count), ALIVE);
      x += Number(count);
    }
    y++;
  }
  return { tree: painter.finish() };
}

export const dblife: Reader = {
  format: 'dblife',
  byCells({ text, at }, source) {
    if (DBLIFE_MOVE.test(text)) return 0;
    if (!/^[\d.Oo*]+$/.test(text)) return undefined;
    // Without the opening comment, a digit is more likely a slip in plaintext.
    const hasComment = /^[ \t]*!/m.test(source.text.slice(0, at));
    const rows = source.text.slice(at);
    return hasComment && !rows.includes('$') && COUNT.test(rows) ? 0 : undefined;
  },
  read: readDblife,
};
