import type { Answer, Area, Task } from '../tasks/task.ts';
import { msg, type Message } from '../text/message.ts';
import type { World } from '../world/world.ts';
import type { TaskDocument } from './lesson.ts';

export interface Puzzle {
  /** Add or remove a cell so that it dies soonest, add one so that it lasts longest, or make it a still life. */
  readonly kind: 'add' | 'remove' | 'prolong' | 'mend';
  readonly start: World;
  /** Where cells may be changed. */
  readonly area: Area;
  /** Every allowed answer has been tried, so none scores better. */
  readonly best: number;
  /** An answer with that score. */
  readonly solution: Answer;
  /** Where one cell is changed: the generation at which each solution ends, by that cell's `x,y`. */
  readonly scores?: Readonly<Record<string, number>>;
}

/** How long a pattern has to last to solve `prolong`. */
export const LONG_LIFE = 100;

type Rules = Pick<Task, 'goal' | 'add' | 'remove'>;

const TASKS: Record<Puzzle['kind'], { name: Message; prompt: Message; speed: number; rules: Rules }> = {
  add: {
    name: msg('The last straw'),
    prompt: msg('Add one cell, so that this pattern dies out. The sooner it does, the better.'),
    speed: 8,
    rules: { goal: { kind: 'dies' }, add: 1 },
  },
  remove: {
    name: msg('The weak spot'),
    prompt: msg('Remove one cell, so that this pattern dies out. The sooner it does, the better.'),
    speed: 8,
    rules: { goal: { kind: 'dies' }, remove: 1 },
  },
  prolong: {
    name: msg('A long life'),
    prompt: msg(
      'Add one cell, so that this pattern keeps changing for at least {count} generations. The longer, the better.',
      {
        count: LONG_LIFE,
      },
    ),
    speed: 60,
    rules: { goal: { kind: 'lasts', generation: LONG_LIFE }, add: 1 },
  },
  mend: {
    name: msg('Make it still'),
    prompt: msg('Add cells, so that this pattern never changes. The fewer you need, the better.'),
    speed: 4,
    rules: { goal: { kind: 'repeats', period: 1, fromStart: true }, add: 8 },
  },
};

export function puzzleTask(
  { kind, start, area, solution }: Puzzle,
  t: (text: Message) => string,
): TaskDocument {
  const { name, prompt, speed, rules } = TASKS[kind];
  const [x, y] = (solution.added ?? solution.removed)![0]!;
  const hints = [
    msg('A best answer changes a cell in row {row} of the free area, counted from the top.', {
      row: y - area.y + 1,
    }),
    msg('That cell is in column {column}, counted from the left.', { column: x - area.x + 1 }),
  ];
  const view = { x: area.x - 2, y: area.y - 2, width: area.width + 4, height: area.height + 4 };
  return {
    start,
    name: t(name),
    speed,
    view,
    task: { prompt: t(prompt), hints: hints.map((hint) => t(hint)), ...rules, within: [area] },
  };
}

/** Of an answer that has passed. */
export const scoreOf = ({ scores }: Puzzle, { added = [], removed = [] }: Answer): number =>
  scores?.[String(added[0] ?? removed[0])] ?? added.length;

export const describeScore = ({ kind }: Puzzle, count: number): Message =>
  kind === 'mend'
    ? msg('{count} {count|cell|cells}', { count })
    : msg('{count} {count|generation|generations}', { count });
