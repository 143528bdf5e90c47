// A task is plain JSON. Its cells and generations count as they do on the board.
import { rect, type Rect } from '../cells/geometry.ts';

/** A rectangle of cells, from its top-left one. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const rectOf = ({ x, y, width, height }: Area): Rect => rect(x, y, width, height);

/** Cells as RLE without a header, and where the top-left corner of that text lies. */
export interface Picture {
  readonly x: number;
  readonly y: number;
  readonly cells: string;
}

/** What the run has to do. */
export type Condition =
  | { readonly kind: 'dies'; readonly by?: number }
  /** Some cell is alive at that generation. */
  | { readonly kind: 'survives'; readonly generation: number }
  /** It neither dies out nor settles before that generation. */
  | { readonly kind: 'lasts'; readonly generation: number }
  /** It ends in place. Period 1 is a still life, and no period means any above 1. */
  | { readonly kind: 'repeats'; readonly period?: number; readonly fromStart?: boolean }
  /** All of it ends as one moving pattern. Of `dx` and `dy` only the signs count. */
  | { readonly kind: 'travels'; readonly dx?: number; readonly dy?: number; readonly fromStart?: boolean }
  | { readonly kind: 'grows' }
  /** It ends with at least `count` of the object with this apgcode or, with `only`, just those and nothing else. */
  | {
      readonly kind: 'leaves';
      readonly object: string;
      readonly name?: string;
      readonly count?: number;
      readonly only?: boolean;
    }
  /** Some cell of the area is alive in a generation from `from`, or else the second, up to `by`. With `avoids`, none is. */
  | { readonly kind: 'reaches' | 'avoids'; readonly area: Area; readonly from?: number; readonly by: number }
  /** The whole board is the picture at that generation. With `area` only those cells count. */
  | {
      readonly kind: 'matches';
      readonly picture: Picture;
      readonly generation: number;
      readonly area?: Area;
      readonly anywhere?: boolean;
    }
  | {
      readonly kind: 'population';
      readonly generation: number;
      readonly least?: number;
      readonly most?: number;
    };

/** What the player has to foresee. The board cannot be changed, nor played before the answer is checked. */
export type Prediction =
  /** The cells that are alive in the next generation, or only those of them that survive or are born. */
  | { readonly kind: 'next'; readonly only?: 'survivors' | 'births' }
  | { readonly kind: 'ending' }
  /** The generation at which it dies out or settles. */
  | { readonly kind: 'lifespan'; readonly tolerance?: number };

export type Goal = Condition | { readonly kind: 'all'; readonly goals: readonly Condition[] } | Prediction;

export const ENDINGS = ['dies', 'still', 'oscillates', 'travels', 'grows'] as const;
export type Ending = (typeof ENDINGS)[number];

/** A shape that the player may put on empty cells. */
export interface Piece {
  readonly name: string;
  /** RLE without a header. */
  readonly cells: string;
  /** How many there are: 1 by default. */
  readonly count?: number;
  /** Whether it must stay the way round that it is given. */
  readonly fixed?: boolean;
}

/** A rule or edges that the player may choose. A list's first is the board as given, and all name the same fields. */
export interface Choice {
  readonly name: string;
  readonly rule?: string;
  /** Only for a finite board. */
  readonly edges?: 'torus' | 'walls';
}

/** At most so many cells. */
export type Limit = number | 'any';

/** An exercise on a board. All its texts are plain. */
export interface Task {
  readonly prompt: string;
  readonly hints?: readonly string[];
  readonly success?: string;
  /** Without one, the task is a question that nothing checks. */
  readonly goal?: Goal;
  /** Absent means none, unless `change` is given. */
  readonly add?: Limit;
  readonly remove?: Limit;
  /** Limits the cells added and removed together. */
  readonly change?: Limit;
  readonly pieces?: readonly Piece[];
  readonly choices?: readonly Choice[];
  /** Cells that cannot be changed. */
  readonly locked?: readonly Area[];
  /** If given, only cells in these can be changed. */
  readonly within?: readonly Area[];
  /** Keeps back whatever tells how the run goes on, until that is earned. A prediction always does. */
  readonly hideFuture?: boolean;
}

/** A cell, whose state is 1 by default. */
export type Spot = readonly [x: number, y: number, state?: number];

/** A piece, by its index. It is flipped from left to right, then turned clockwise, and its box then starts at `x`, `y`. */
export interface Placement {
  readonly piece: number;
  readonly x: number;
  readonly y: number;
  readonly flip?: boolean;
  readonly turns?: number;
}

/** What the player has changed or predicted. */
export interface Answer {
  readonly added?: readonly Spot[];
  /** Each with the state that it had. */
  readonly removed?: readonly Spot[];
  readonly placed?: readonly Placement[];
  /** An index among the task's choices. */
  readonly choice?: number;
  readonly next?: readonly Spot[];
  readonly ending?: Ending;
  readonly lifespan?: number;
  /** Whether the player has asked for it to be checked. A board then checks it again when it opens. */
  readonly checked?: boolean;
}

export const predictionOf = (task?: Task): Prediction | undefined => {
  const goal = task?.goal;
  return goal?.kind === 'next' || goal?.kind === 'ending' || goal?.kind === 'lifespan' ? goal : undefined;
};

export function conditionsOf(task?: Task): readonly Condition[] {
  if (!task?.goal || predictionOf(task)) return [];
  return task.goal.kind === 'all' ? task.goal.goals : [task.goal as Condition];
}

export const hidesFuture = (task?: Task): boolean => Boolean(task?.hideFuture || predictionOf(task));

const RULES = ['goal', 'add', 'remove', 'change', 'pieces', 'choices', 'locked', 'within'] as const;

/** Whether it has a say in edits. A bare question leaves its board free. */
export const hasRules = (task?: Task): task is Task => RULES.some((name) => task?.[name] !== undefined);

/** The score of an answer: each cell and each piece is one move. */
export const movesOf = ({ added = [], removed = [], placed = [] }: Answer): number =>
  added.length + removed.length + placed.length;
