// A task while its author fills in the form.
import * as v from 'valibot';
import { create } from 'zustand';
import {
  AreaSchema,
  parseTask,
  PieceSchema,
  type Area,
  type Goal,
  type Limit,
  type Piece,
  type Task,
} from '../../../../domain/tasks/index.ts';
import { msg, problem, type Message, type Result } from '../../../../domain/text/index.ts';
import { reportStorageTrouble } from '../../shell/storage.ts';

/** The goals that the form offers, each with the label of the number that it needs. */
export const GOALS = {
  dies: { label: msg('Make it die out') },
  lasts: { label: msg('Make it last so long'), number: msg('Generations') },
  still: { label: msg('Make it a still life') },
  repeats: { label: msg('Make it repeat with a period'), number: msg('Period') },
  travels: { label: msg('Make it travel') },
  grows: { label: msg('Make it grow for ever') },
  leaves: { label: msg('Make it leave an object') },
  reaches: { label: msg('Make it reach an area'), number: msg('By generation') },
  avoids: { label: msg('Keep it out of an area'), number: msg('Until generation') },
  matches: { label: msg('Make it match a picture'), number: msg('At generation') },
  next: { label: msg('Predict the next generation'), isPrediction: true },
  ending: { label: msg('Predict how it ends'), isPrediction: true },
  lifespan: { label: msg('Predict how long it lasts'), isPrediction: true },
} satisfies Record<string, { label: Message; number?: Message; isPrediction?: boolean }>;

export type GoalKind = keyof typeof GOALS;

/** Numbers are held as they were typed. */
export interface Draft {
  readonly title: string;
  readonly prompt: string;
  /** One to a line. */
  readonly hints: string;
  readonly success: string;
  readonly kind: GoalKind;
  readonly generation: string;
  readonly period: string;
  /** An apgcode. */
  readonly object: string;
  readonly only: boolean;
  /** Empty means any number. */
  readonly add: string;
  readonly remove: string;
  readonly pieces: readonly Piece[];
  readonly target?: Area;
  readonly locked: readonly Area[];
  readonly within: readonly Area[];
  readonly hideFuture: boolean;
}

export const BLANK: Draft = {
  title: '',
  prompt: '',
  hints: '',
  success: '',
  kind: 'dies',
  generation: '30',
  period: '2',
  object: 'xs4_33',
  only: false,
  add: '1',
  remove: '0',
  pieces: [],
  locked: [],
  within: [],
  hideFuture: true,
};

const KEY = 'petri.task.draft';

const DraftRecord = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(1),
    draft: v.object({
      ...v.entriesFromList(
        ['title', 'prompt', 'hints', 'success', 'generation', 'period', 'object', 'add', 'remove'],
        v.string(),
      ),
      ...v.entriesFromList(['only', 'hideFuture'], v.boolean()),
      ...v.entriesFromList(['locked', 'within'], v.array(AreaSchema)),
      kind: v.picklist(Object.keys(GOALS) as GoalKind[]),
      pieces: v.array(PieceSchema),
      target: v.optional(AreaSchema),
    }),
  }),
);

export function storedDraft(): Draft {
  try {
    return v.parse(DraftRecord, sessionStorage.getItem(KEY)).draft;
  } catch {
    return BLANK;
  }
}

/** It is kept with the tab, like the board that its areas lie on. */
export function storeDraft(draft: Draft): void {
  try {
    if (draft === BLANK) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, JSON.stringify({ version: 1, draft }));
  } catch (error) {
    reportStorageTrouble(error);
  }
}

/** It outlives the dialog and a reload, so that leaving to look at the board loses nothing. */
export const useDraft = create<Draft>(storedDraft);

useDraft.subscribe(storeDraft);

export const isPrediction = ({ kind }: Draft): boolean => 'isPrediction' in GOALS[kind];

export const needsTarget = ({ kind }: Draft): boolean => kind === 'reaches' || kind === 'avoids';

/** A picture to match is known only once the author has solved the task, so until then there is no goal. */
function goalOf(draft: Draft): Goal | undefined {
  const { kind, object, only, target } = draft;
  const generation = Number(draft.generation);
  switch (kind) {
    case 'lasts':
      return { kind, generation };
    case 'still':
      return { kind: 'repeats', period: 1 };
    case 'repeats':
      return { kind, period: Number(draft.period) };
    case 'leaves':
      return { kind, object, ...(only && { only }) };
    case 'reaches':
    case 'avoids':
      return { kind, area: target!, by: generation };
    case 'matches':
      return undefined;
    default:
      return { kind };
  }
}

const limitOf = (text: string): Limit => (text.trim() === '' ? 'any' : Number(text));

function movesOf({ add, remove, pieces, locked, within }: Draft): Partial<Task> {
  return {
    add: limitOf(add),
    remove: limitOf(remove),
    ...(pieces.length > 0 && { pieces }),
    ...(locked.length > 0 && { locked }),
    ...(within.length > 0 && { within }),
  };
}

export function taskOf(draft: Draft): Result<Task> {
  const failure = (text: Message) => ({ ok: false, error: problem(text) }) as const;
  const moves = isPrediction(draft) ? {} : movesOf(draft);
  if (draft.prompt.trim() === '') return failure(msg('Write what the player is to do.'));
  if (needsTarget(draft) && !draft.target)
    return failure(msg('Drag out a box on the board, and make it the goal’s area.'));
  if (moves.add === 0 && moves.remove === 0 && !moves.pieces)
    return failure(msg('Give the player a cell to add or remove, or a piece to place.'));
  const hints = draft.hints.split('\n').flatMap((line) => line.trim() || []);
  const goal = goalOf(draft);
  return parseTask({
    prompt: draft.prompt.trim(),
    ...(hints.length > 0 && { hints }),
    ...(draft.success.trim() && { success: draft.success.trim() }),
    ...(goal && { goal }),
    ...moves,
    ...(draft.hideFuture && { hideFuture: true }),
  });
}

function goalFields(goal?: Goal): Partial<Draft> {
  switch (goal?.kind) {
    case 'lasts':
    case 'matches':
      return { kind: goal.kind, generation: String(goal.generation) };
    case 'repeats':
      return goal.period === 1 ? { kind: 'still' } : { kind: 'repeats', period: String(goal.period ?? 2) };
    case 'leaves':
      return { kind: 'leaves', object: goal.object, only: Boolean(goal.only) };
    case 'reaches':
    case 'avoids':
      return { kind: goal.kind, target: goal.area, generation: String(goal.by) };
    default:
      return goal && goal.kind in GOALS ? { kind: goal.kind as GoalKind } : {};
  }
}

/** As much of a task as the form can say. */
export function draftOf(task: Task): Draft {
  const { prompt, hints = [], success = '', pieces = [], locked = [], within = [], change = 0 } = task;
  const typed = (limit: Limit) => (limit === 'any' ? '' : String(limit));
  return {
    ...BLANK,
    ...goalFields(task.goal),
    prompt,
    hints: hints.join('\n'),
    success,
    add: typed(task.add ?? change),
    remove: typed(task.remove ?? change),
    pieces,
    locked,
    within,
    hideFuture: Boolean(task.hideFuture),
  };
}
