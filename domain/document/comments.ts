// A file has only its comments to hold direction in: a viewer script, and lines such as `Petri loop: 30`.
import { ORIGIN } from '../cells/geometry.ts';
import type { About } from '../formats/pattern.ts';
import { excerpt, msg } from '../text/message.ts';
import { attempt, problem, type Problem } from '../text/problem.ts';
import { homeArea } from '../view/home.ts';
import { MAX_MARKS } from '../view/direction/checks.ts';
import { readScript } from '../view/direction/read-script.ts';
import { withMarksInScript } from '../view/direction/script-marks.ts';
import { hasScript } from '../view/direction/script.ts';
import { boardArea, occupiedBox, type World } from '../world/world.ts';
import type { BoardDocument } from './document.ts';
import {
  FIELD_NAMES,
  readFields,
  writeFields,
  type FieldName,
  type Fields,
  type FieldTexts,
} from './fields.ts';

/** These have lines of their own in every format. */
const FILE_FIELDS: readonly FieldName[] = ['name', 'author', 'notes'];
const LINE_FIELDS = FIELD_NAMES.filter((name) => !FILE_FIELDS.includes(name));

const LINE = /^\s*Petri (\w+):(.*)$/s;
/** Takes back what the viewer script or an earlier line has said. */
const NONE = 'none';
/** Readers drop these, as the debris of mail and web pages. */
const INVISIBLE = /[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u2028\u2029\u2060\ufeff]/gu;
const MOST_NAMED = 12;

const wordFor = (name: FieldName) => (name === 'marks' ? 'mark' : name);

function fieldOf(line: string): FieldName | undefined {
  const word = LINE.exec(line)?.[1];
  return word === undefined ? undefined : LINE_FIELDS.find((name) => wordFor(name) === word);
}

/** A text in the form in which it would be written. Undefined if it is wrong. */
function tidied(name: FieldName, text: string): string | undefined {
  const result = attempt(() => writeFields(readFields({ [name]: text }))[name]);
  return result.ok ? result.value : undefined;
}

const scriptIn = (notes: string, start: World) =>
  readScript(
    notes.split('\n').filter((line) => !fieldOf(line)),
    start,
  );

/** A script counts from the pattern's cells and its start. Here it is pinned to the board, once and for all. */
function scriptFields(notes: string, start: World): Fields {
  const { tour, view, loop, marks, speed, look, autoStart } = scriptIn(notes, start);
  const fields = { view, loop, marks, speed, look, autoStart: autoStart || undefined };
  if (!tour) return fields;
  const { velocity, waypoints = [] } = tour;
  const { dx = 0, dy = 0, period = 1 } = velocity ?? {};
  const first = Number(start.generation);
  const home = homeArea(start);
  return {
    ...fields,
    view: {
      x: Number(home.x) - (dx * first) / period,
      y: Number(home.y) - (dy * first) / period,
      width: Number(home.width),
      height: Number(home.height),
      velocity,
    },
    waypoints: waypoints.map((waypoint) => ({
      ...waypoint,
      after: first + waypoint.after,
      // Without a tour, the one speed is the document's own.
      speed: waypoints.length > 1 ? waypoint.speed : undefined,
    })),
  };
}

/** What the viewer script in the notes asks for, less whatever lies beyond the numbers that direction can hold. */
function scriptTexts(notes: string, start: World): FieldTexts {
  if (!hasScript(notes)) return {};
  const fields = scriptFields(notes, start);
  const texts = Object.entries(writeFields(fields)).map(([name, text]) => {
    const lines = text.split('\n').flatMap((line) => tidied(name as FieldName, line) ?? []);
    return [name, lines.slice(0, MAX_MARKS).join('\n') || undefined];
  });
  return Object.fromEntries(texts) as FieldTexts;
}

/** A mark is added to those before it. Any other line replaces its field, and a view replaces a tour as well. */
function withLine(texts: FieldTexts, name: FieldName, text: string): FieldTexts {
  const before = name === 'marks' && texts.marks ? `${texts.marks}\n` : '';
  return {
    ...texts,
    ...(name === 'view' && { waypoints: undefined }),
    [name]: text === NONE ? undefined : before + text,
  };
}

/** The document in a file. A line of Petri's that is wrong stays among the notes. */
export function documentOf({ world, name, author, comments = [] }: About & { world: World }): BoardDocument {
  const prose: string[] = [];
  const lines: [FieldName, string][] = [];
  for (const comment of comments) {
    const field = fieldOf(comment);
    const given = field && LINE.exec(comment)![2]!.trim();
    const text = given && (given === NONE ? given : tidied(field, given));
    if (text) lines.push([field, text]);
    else prose.push(comment);
  }
  const notes = prose.join('\n');
  const texts = lines.reduce((sum, line) => withLine(sum, ...line), scriptTexts(notes, world));
  return { start: world, ...readFields({ ...texts, name, author, notes }) };
}

/** The texts of the lines that turn what has been said of a field into what is wanted. */
function linesFor(name: FieldName, said = '', wanted = ''): string[] {
  if (said === wanted) return [];
  if (!wanted) return [NONE];
  if (name !== 'marks' || !said) return wanted.split('\n');
  return wanted.startsWith(`${said}\n`)
    ? wanted.slice(said.length + 1).split('\n')
    : [NONE, ...wanted.split('\n')];
}

const escaped = (text: string) =>
  text.replace(INVISIBLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The notes for a file. Other viewers see only the script, and count its labels from the corner of the cells written. */
export function notesToWrite({ notes = '', marks = [], start }: BoardDocument): string {
  if (!hasScript(notes)) return notes;
  const { x, y } = boardArea(start) ?? occupiedBox(start) ?? ORIGIN;
  return withMarksInScript(notes, marks, { x: Number(x), y: Number(y) });
}

/** What to write beside a document's start. Petri's lines say only what a viewer script in the notes does not. */
export function aboutOf(doc: BoardDocument): About {
  const { name, author, start } = doc;
  const notes = notesToWrite(doc);
  const wanted = writeFields(doc);
  const comments = notes ? notes.split('\n') : [];
  let said = scriptTexts(notes, start);
  for (const field of LINE_FIELDS) {
    for (const text of linesFor(field, said[field], wanted[field])) {
      comments.push(`Petri ${wordFor(field)}: ${escaped(text)}`);
      said = withLine(said, field, text);
    }
  }
  return { name, author, comments };
}

/** For whoever opens a file, and not for the reader of a finished board: what its comments ask for in vain. */
export function scriptNotices({ notes = '', start }: BoardDocument): Problem[] {
  const { ignored, hasTooManyMarks } = scriptIn(notes, start);
  const wrongLines = notes.split('\n').flatMap((line) => fieldOf(line) ?? []);
  const names = [...new Set([...ignored, ...wrongLines.map((name) => `Petri ${wordFor(name)}`)])];
  const named = names.slice(0, MOST_NAMED).map((name) => excerpt(name, 24));
  const commands = named.join(', ') + (names.length > MOST_NAMED ? '…' : '');
  return [
    hasTooManyMarks &&
      msg('Only the first {limit} labels and arrows of the viewer script are shown.', { limit: MAX_MARKS }),
    names.length > 0 &&
      msg('Petri does not obey these commands of the viewer script: {commands}.', { commands }),
  ].flatMap((text) => (text ? [problem(text)] : []));
}

/** Without marks, view or loop, and without a viewer script that would bring them back in another program. */
export function withoutDirection({
  start,
  soup,
  name,
  author,
  notes = '',
  speed,
  task,
  answer,
}: BoardDocument): BoardDocument {
  const prose = notes
    .replace(/(?<=^|\s)\[\[\s(?:"(?:\\.|[^"\\])*"|.)*?(?:\]\]|$)\n?/gs, '')
    .replace(/ +$/gm, '')
    .trimEnd();
  return { start, soup, name, author, notes: prose, speed, ...(task && { task, answer }) };
}

/** The texts of a document's fields or, as typed links and earlier releases have it, a file's `comments`. */
export type DocumentTexts = FieldTexts & { readonly comments?: string };

/** Throws a refusal if a text is damaged. */
export const readDocument = (start: World, { comments, ...texts }: DocumentTexts): BoardDocument => ({
  ...documentOf({ world: start, comments: comments?.split('\n') }),
  ...readFields(texts),
});
