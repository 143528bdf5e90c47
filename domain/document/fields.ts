// What a document holds beside its cells, and the text form of each part. Storage, links and files all hold these texts.
import * as v from 'valibot';
import { parseAnswer, parseTask } from '../tasks/schema.ts';
import type { Answer, Task } from '../tasks/task.ts';
import { msg } from '../text/message.ts';
import { refuse, unwrap } from '../text/problem.ts';
import { MAX_MARKS } from '../view/direction/checks.ts';
import type { Direction, ScriptMark, Speed } from '../view/direction/direction.ts';
import { PALETTE_NAMES, type ScriptLook } from '../view/direction/script.ts';
import { parseLoop, parseMarks, parseView, writeLoop, writeMark, writeView } from '../view/direction/text.ts';
import type { Waypoint } from '../view/direction/track.ts';

/** Cells and generations count as they do on the board, and not from the pattern's corner or its start. */
export interface Fields extends Direction {
  readonly name?: string;
  readonly author?: string;
  /** A file's comments. A viewer script among them has been read already, and stays only for other programs. */
  readonly notes?: string;
  readonly marks?: readonly ScriptMark[];
  /** The camera's way round the middle of the view. */
  readonly waypoints?: readonly Waypoint[];
  /** Without it, the board plays at its reader's speed. */
  readonly speed?: Speed;
  readonly look?: ScriptLook;
  readonly autoStart?: true;
  readonly task?: Task;
  /** The player's work on the task. Its changes have been made to the start already. */
  readonly answer?: Answer;
}

export type FieldName = keyof Fields;
export type FieldTexts = { readonly [Name in FieldName]?: string };

interface TextForm<T> {
  /** Throws its refusal. */
  read(text: string): T;
  write(value: T): string;
}

const refuseText = (): never => refuse(msg('The board’s labels, frame or loop are damaged.'));

function checked<T>(schema: v.GenericSchema<string, T>, text: string): T {
  const result = v.safeParse(schema, text);
  return result.success ? result.output : refuseText();
}

const json = <T>(schema: v.GenericSchema<unknown, T>): TextForm<T> => ({
  read: (text) => checked(v.pipe(v.string(), v.parseJson(), schema), text),
  write: (value) => JSON.stringify(value),
});

const PLAIN: TextForm<string> = { read: (text) => text, write: (text) => text };

const Finite = v.pipe(v.number(), v.minValue(-(2 ** 53)), v.maxValue(2 ** 53));
const Positive = v.pipe(Finite, v.gtValue(0));
const Whole = v.pipe(v.number(), v.safeInteger());
const Colour = v.optional(v.string());

const Waypoints = v.pipe(
  v.array(
    v.object({
      after: Whole,
      pausedFor: v.optional(Finite),
      x: Finite,
      y: Finite,
      zoom: v.optional(v.pipe(Positive, v.minValue(2 ** -20), v.maxValue(128))),
      speed: v.optional(Positive),
    }),
  ),
  v.readonly(),
);

const Look = v.object({
  gridLines: v.optional(v.boolean()),
  gridMajor: v.optional(v.pipe(Whole, v.minValue(0))),
  palette: v.optional(v.picklist(PALETTE_NAMES)),
  colouring: v.optional(v.picklist(['state', 'age'])),
  colours: v.optional(v.object({ board: Colour, cell: Colour, grid: Colour, edge: Colour })),
});

const SpeedText = v.pipe(
  v.string(),
  v.trim(),
  v.union([v.picklist(['max', 'exponential']), v.pipe(v.string(), v.transform(Number), Positive)]),
);

/** What only a viewer script gives to a mark. It follows the mark's own text, as JSON. */
const SCRIPT_STYLE = json(
  v.object({
    colour: Colour,
    zoom: v.optional(Positive),
    isCaption: v.optional(v.boolean()),
    pause: v.optional(v.object({ from: Finite, to: Finite })),
  }),
);

const STYLED_MARK = /^(.*) with (\{"(?:colour|zoom|isCaption|pause)":.*\})$/s;

function readMarkLine(line: string): ScriptMark[] {
  const [, marks = line, style = '{}'] = STYLED_MARK.exec(line) ?? [];
  return unwrap(parseMarks(marks)).map((mark) => ({ ...mark, ...SCRIPT_STYLE.read(style) }));
}

function writeMarkLine(mark: ScriptMark): string {
  const { colour, zoom, isCaption, pause } = mark;
  const style = SCRIPT_STYLE.write({ colour, zoom, isCaption, pause });
  return style === '{}' ? writeMark(mark) : `${writeMark(mark)} with ${style}`;
}

const TEXT_FORMS: { readonly [Name in FieldName]-?: TextForm<NonNullable<Fields[Name]>> } = {
  name: PLAIN,
  author: PLAIN,
  notes: PLAIN,
  view: { read: (text) => unwrap(parseView(text)), write: writeView },
  waypoints: json(Waypoints),
  loop: { read: (text) => unwrap(parseLoop(text)), write: writeLoop },
  marks: {
    read: (text) => text.split('\n', MAX_MARKS).flatMap(readMarkLine).slice(0, MAX_MARKS),
    write: (marks) => marks.map(writeMarkLine).join('\n'),
  },
  speed: { read: (text) => checked(SpeedText, text), write: String },
  look: json(Look),
  autoStart: json(v.literal(true)),
  task: { read: (text) => unwrap(parseTask(text)), write: (task) => JSON.stringify(task) },
  answer: { read: (text) => unwrap(parseAnswer(text)), write: (answer) => JSON.stringify(answer) },
};

export const FIELD_NAMES = Object.keys(TEXT_FORMS) as FieldName[];

const formOf = (name: FieldName): TextForm<unknown> => TEXT_FORMS[name];

/** A field that is absent or empty has no text. */
export const writeFields = (fields: Fields): FieldTexts =>
  Object.fromEntries(
    FIELD_NAMES.flatMap((name) => {
      const text = fields[name] && formOf(name).write(fields[name]);
      return text ? [[name, text]] : [];
    }),
  );

/** Throws a refusal if a text is damaged. */
export const readFields = (texts: FieldTexts): Fields =>
  Object.fromEntries(
    FIELD_NAMES.flatMap((name) => (texts[name] ? [[name, formOf(name).read(texts[name])]] : [])),
  );
