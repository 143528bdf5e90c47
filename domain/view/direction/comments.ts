import type { Result } from '../../text/problem.ts';
import type { Direction, Mark } from './direction.ts';
import { DIRECTION_LINE, hasScript } from './script.ts';
import { parseLoop, parseMarks, parseView, writeLoop, writeMark, writeView } from './text.ts';

// Direction that is made on the page is kept in the pattern's comments, so it goes wherever they go.

/** What Petri's own lines say. `unread` names those that are wrong. */
export function directionIn(comments: readonly string[] = []) {
  const unread: string[] = [];
  const read = <T>(name: string, parse: (text: string) => Result<T>): T[] =>
    comments.flatMap((line) => {
      const [, found, text = ''] = DIRECTION_LINE.exec(line) ?? [];
      if (found !== name) return [];
      const result = parse(text);
      if (!result.ok) unread.push(`Petri ${name}`);
      return result.ok ? [result.value] : [];
    });
  const marks: readonly Mark<number>[] = read('mark', parseMarks).flat();
  return { view: read('view', parseView).at(-1), loop: read('loop', parseLoop).at(-1), marks, unread };
}

/** Replaces Petri's own lines, and leaves the rest as they are. */
export const withDirection = (
  comments: readonly string[],
  { view, loop, marks = [] }: Direction,
): string[] => [
  ...comments.filter((line) => !DIRECTION_LINE.test(line)),
  ...(view ? [`Petri view: ${writeView(view)}`] : []),
  ...(loop ? [`Petri loop: ${writeLoop(loop)}`] : []),
  ...marks.map((mark) => `Petri mark: ${writeMark(mark)}`),
];

/** The comments that direct a board, without the prose round them. */
export function directingComments(comments: readonly string[] = []): string[] {
  let isInSection = false;
  return comments.filter((line) => {
    if (DIRECTION_LINE.test(line)) return true;
    const directs = isInSection || hasScript([line]);
    if (directs) isInSection = line.lastIndexOf(']]') <= line.lastIndexOf('[[');
    return directs;
  });
}
