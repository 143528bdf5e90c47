// Reading a task or an answer that a stranger may have written.
import * as v from 'valibot';
import { excerpt, msg } from '../text/message.ts';
import { attempt, refuse, type Result } from '../text/problem.ts';
import { ENDINGS, type Answer, type Task } from './task.ts';

/** The most cells that an answer may change or mark, and that a piece or a picture may have. */
export const MAX_CELLS = 10_000;
/** The last generation that a goal may name. */
const MAX_GENERATION = 100_000;

const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const list = <T>(item: v.GenericSchema<unknown, T>, most: number) => v.pipe(v.array(item), v.maxLength(most));
const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));

const Coordinate = whole(-(2 ** 40), 2 ** 40);
const Side = whole(1, 2 ** 40);
const Generation = whole(0, MAX_GENERATION);
const Count = whole(0, MAX_CELLS);
const Flag = v.optional(v.boolean());
const Name = text(100);
const Prose = text(2000);
const Rle = v.pipe(text(50_000), v.regex(/^[\sA-Za-y\d.$]*!?\s*$/));
const Limit = v.optional(v.union([Count, v.literal('any')]));
export const AreaSchema = v.strictObject({ x: Coordinate, y: Coordinate, width: Side, height: Side });

const Condition = v.variant('kind', [
  v.strictObject({ kind: v.literal('dies'), by: v.optional(Generation) }),
  v.strictObject({ kind: v.picklist(['survives', 'lasts']), generation: Generation }),
  v.strictObject({
    kind: v.literal('repeats'),
    period: v.optional(whole(1, MAX_GENERATION)),
    fromStart: Flag,
  }),
  v.strictObject({
    kind: v.literal('travels'),
    dx: v.optional(Coordinate),
    dy: v.optional(Coordinate),
    fromStart: Flag,
  }),
  v.strictObject({ kind: v.literal('grows') }),
  v.strictObject({
    kind: v.literal('leaves'),
    object: v.pipe(text(2000), v.regex(/^x[spq]\d+_\w+$/)),
    name: v.optional(Name),
    count: v.optional(whole(1, MAX_CELLS)),
    only: Flag,
  }),
  v.strictObject({
    kind: v.picklist(['reaches', 'avoids']),
    area: AreaSchema,
    from: v.optional(Generation),
    by: Generation,
  }),
  v.strictObject({
    kind: v.literal('matches'),
    picture: v.strictObject({ x: Coordinate, y: Coordinate, cells: Rle }),
    generation: Generation,
    area: v.optional(AreaSchema),
    anywhere: Flag,
  }),
  v.strictObject({
    kind: v.literal('population'),
    generation: Generation,
    least: v.optional(whole(0, 2 ** 40)),
    most: v.optional(whole(0, 2 ** 40)),
  }),
]);

const Goal = v.variant('kind', [
  Condition,
  v.strictObject({ kind: v.literal('all'), goals: v.pipe(list(Condition, 20), v.nonEmpty()) }),
  v.strictObject({ kind: v.literal('next'), only: v.optional(v.picklist(['survivors', 'births'])) }),
  v.strictObject({ kind: v.literal('ending') }),
  v.strictObject({ kind: v.literal('lifespan'), tolerance: v.optional(Generation) }),
]);

export const PieceSchema = v.strictObject({
  name: Name,
  cells: Rle,
  count: v.optional(whole(1, 100)),
  fixed: Flag,
});

const Choice = v.strictObject({
  name: Name,
  rule: v.optional(text(200)),
  edges: v.optional(v.picklist(['torus', 'walls'])),
});

const TaskSchema: v.GenericSchema<unknown, Task> = v.strictObject({
  prompt: Prose,
  hints: v.optional(list(Prose, 20)),
  success: v.optional(Prose),
  goal: v.optional(Goal),
  add: Limit,
  remove: Limit,
  change: Limit,
  pieces: v.optional(list(PieceSchema, 20)),
  choices: v.optional(
    v.pipe(
      list(Choice, 20),
      v.everyItem(({ rule, edges }, _, [first]) => !rule === !first!.rule && !edges === !first!.edges),
    ),
  ),
  locked: v.optional(list(AreaSchema, 1000)),
  within: v.optional(list(AreaSchema, 1000)),
  hideFuture: Flag,
});

const Spots = v.optional(
  list(
    v.union([
      v.strictTuple([Coordinate, Coordinate]),
      v.strictTuple([Coordinate, Coordinate, whole(1, 255)]),
    ]),
    MAX_CELLS,
  ),
);

const Placement = v.strictObject({
  piece: Count,
  x: Coordinate,
  y: Coordinate,
  flip: Flag,
  turns: v.optional(whole(0, 5)),
});

const AnswerSchema: v.GenericSchema<unknown, Answer> = v.strictObject({
  added: Spots,
  removed: Spots,
  placed: v.optional(list(Placement, 2000)),
  choice: v.optional(Count),
  next: Spots,
  ending: v.optional(v.picklist(ENDINGS)),
  lifespan: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
  checked: Flag,
});

function parsed<T>(schema: v.GenericSchema<unknown, T>, name: string, input: unknown): T {
  const whole = typeof input === 'string' ? v.pipe(v.string(), v.parseJson(), schema) : schema;
  const result = v.safeParse(whole, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const part = excerpt([name, v.getDotPath(issue)].filter(Boolean).join('.'));
  if (issue.type === 'parse_json') refuse(msg('This is not valid JSON: {cause}', { cause: issue.received }));
  if (issue.expected === 'never') refuse(msg('A task has no field “{part}”.', { part }));
  if (issue.received === 'undefined') refuse(msg('The task lacks “{part}”.', { part }));
  const values = { part, text: excerpt(issue.received) };
  return issue.expected && issue.type !== 'regex'
    ? refuse(msg('“{part}” must be {expected}, not {text}.', { ...values, expected: issue.expected }))
    : refuse(msg('“{part}” cannot be {text}.', values));
}

/** Takes a value or its JSON. */
export const parseTask = (input: unknown): Result<Task> => attempt(() => parsed(TaskSchema, 'task', input));

/** Takes a value or its JSON. */
export const parseAnswer = (input: unknown): Result<Answer> =>
  attempt(() => parsed(AnswerSchema, 'answer', input));
