import { excerpt, msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import type { KnownCell } from './problem.ts';

const STATES: Readonly<Record<string, boolean | null>> = {
  O: true,
  o: true,
  '*': true,
  '.': false,
  '?': null,
};

/**
 * Reads a picture of a box: `O` is alive, `.` dead and `?` free. After a blank line comes the next generation. Spaces
 * and lines that start with `!` or `#` are passed over.
 */
export function readKnown(text: string): { width: number; height: number; known: KnownCell[] } {
  const known: KnownCell[] = [];
  let [width, height, generation, y] = [0, 0, 0, 0];
  for (const [index, row] of [...text.split(/\r\n?|\n/), ''].entries()) {
    if (/^\s*[!#]/.test(row)) continue;
    const marks = [...row.matchAll(/\S/gu)];
    const line = index + 1;
    if (marks.length === 0) {
      if (y === 0) continue;
      height ||= y;
      if (y !== height)
        refuse(msg('Each generation must have as many rows as the first.'), { line: line - 1, column: 1 });
      generation++;
      y = 0;
      continue;
    }
    for (const [x, { 0: mark, index: at }] of marks.entries()) {
      const alive = STATES[mark];
      if (alive === undefined) {
        const cause = msg('“{text}” is not a cell. Write O for alive, . for dead and ? for free.', {
          text: excerpt(mark),
        });
        refuse(cause, { line, column: at + 1 });
      }
      if (alive !== null) known.push({ x, y, generation, alive });
    }
    width ||= marks.length;
    if (marks.length !== width)
      refuse(msg('Each row must have as many cells as the first.'), { line, column: 1 });
    y++;
  }
  if (width === 0) refuse(msg('The picture of the known cells is empty.'));
  return { width, height, known };
}
