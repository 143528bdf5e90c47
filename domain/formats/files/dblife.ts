// The format of David Bell's dblife: plaintext with counts, and perhaps a line that moves the cursor to its start.
import { ALIVE } from '../../cells/cell.ts';
import type { ReadCells } from '../reading/assemble.ts';
import { isComment, isProse, type Input } from '../reading/input.ts';
import { DBLIFE_MOVE } from '../reading/notes.ts';
import { Painter } from '../reading/painter.ts';
import type { Format } from './format.ts';

/** No count is 1, which keeps out numbered lines. */
const COUNT = /^[ \t]*[.Oo*]*(?:[2-9]|[1-9]\d+)[.O*][\d.Oo*]*[ \t]*$/m;
const RUN = /([1-9]\d{0,8})?([.Oo*])/y;

function readDblife(input: Input): ReadCells {
  const painter = new Painter();
  const isNote = (text: string) => isComment(text) || DBLIFE_MOVE.test(text);
  const isText = (text: string) => isProse(text, /[\d.Oo*]/g);
  let y = 0;
  for (const { text, at } of input.records({ isText, isNote })) {
    let x = 0;
    for (let column = 0; column < text.length; column = RUN.lastIndex) {
      RUN.lastIndex = column;
      const [, count = 1, mark] = RUN.exec(text) ?? input.refuseCharacter(at + column);
      if (mark !== '.') painter.run(x, y, Number(count), ALIVE);
      x += Number(count);
    }
    y++;
  }
  return { tree: painter.finish() };
}

export const dblife = {
  name: 'dblife',
  label: 'dblife',
  extensions: ['l'],
  byCells({ text, at }, input) {
    if (DBLIFE_MOVE.test(text)) return 0;
    if (!/^[\d.Oo*]+$/.test(text)) return undefined;
    // Without the opening comment, a digit is more likely a slip in plaintext.
    const hasComment = /^[ \t]*!/m.test(input.text.slice(0, at));
    const rows = input.text.slice(at);
    return hasComment && !rows.includes('$') && COUNT.test(rows) ? 0 : undefined;
  },
  read: readDblife,
} as const satisfies Format;
