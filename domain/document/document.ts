import { withAnswer, withoutAnswer } from '../tasks/answer.ts';
import type { Answer } from '../tasks/task.ts';
import { attempt } from '../text/problem.ts';
import type { Soup } from '../world/soup.ts';
import { occupiedBox, sameWorld, type World } from '../world/world.ts';
import { notesToWrite } from './comments.ts';
import { FIELD_NAMES, writeFields, type Fields } from './fields.ts';

/** All that a user makes of a board. Whatever compares, moves, stores or shares a board takes it whole. */
export interface BoardDocument extends Fields {
  /** The world from which the whole run follows, usually at generation 0. */
  readonly start: World;
  /** Set while the cells are an untouched random fill, which a link can then carry as its seed. */
  readonly soup?: Soup;
}

/** Notes count as a file would hold them, so that a document is the same when it comes back from one. */
export function sameDocument(a: BoardDocument, b: BoardDocument): boolean {
  const textsOf = (doc: BoardDocument) => writeFields({ ...doc, notes: notesToWrite(doc) });
  const [first, second] = [textsOf(a), textsOf(b)];
  return FIELD_NAMES.every((name) => first[name] === second[name]) && sameWorld(a.start, b.start);
}

/** Whether it says anything about cells or generations, which a format of bare cells would lose or misplace. */
export const hasDirection = ({ view, loop, marks, task }: Fields): boolean =>
  Boolean(view ?? loop ?? task ?? marks?.length);

/** Whether the `view`, `loop`, `marks` and `speed` props can say all of its direction. */
export const fitsProps = ({ waypoints, look, autoStart, task, marks = [] }: Fields): boolean =>
  !(waypoints ?? look ?? autoStart ?? task) &&
  marks.every(({ colour, zoom, isCaption }) => !(colour ?? zoom ?? isCaption));

/** Whether it has no cells, marks or task. */
export const isBlank = ({ start, marks, task }: BoardDocument): boolean =>
  !occupiedBox(start) && !marks?.length && !task;

/** The document as the task's author gave it, without the player's work. */
export function unanswered(doc: BoardDocument): BoardDocument {
  const { start, task, answer } = doc;
  if (!task || !answer) return doc;
  // A file can be edited so that its answer no longer fits its task. The cells are then all that there is to go by.
  const given = attempt(() => withoutAnswer(start, task, answer));
  return { ...doc, start: given.ok ? given.value : start, answer: undefined };
}

/** The document with this answer in place of any that it had. Refuses one that does not fit the board. */
export function answered(doc: BoardDocument, answer: Answer): BoardDocument {
  const given = unanswered(doc);
  if (!doc.task) return doc;
  const start = withAnswer(given.start, doc.task, answer);
  return { ...given, start, answer, soup: start === doc.start ? doc.soup : undefined };
}
