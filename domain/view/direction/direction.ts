type Whole = number | bigint;

/** `dx` cells rightward and `dy` downward in each `period` generations, which is 1 by default. */
export interface Velocity {
  readonly dx: number;
  readonly dy: number;
  readonly period?: number;
}

/** A rectangle of cells, from its top-left one. With a velocity, this is where it lies at generation 0. */
export interface FramedCells<N = Whole> {
  readonly x: N;
  readonly y: N;
  readonly width: N;
  readonly height: N;
  readonly velocity?: Velocity;
}

/** What a board shows: a rectangle, the whole start, the pattern wherever it goes, or a ship held still. */
export type BoardView<N = Whole> = FramedCells<N> | Velocity | 'fit' | 'follow';

/** On reaching `to`, playback goes back to `from`. On reaching `stop`, it pauses. */
export interface LoopRange<N = Whole> {
  readonly from?: N;
  readonly to?: N;
  readonly stop?: N;
}

/** A number means from 0 to there, and `period` is the pattern's own cycle. */
export type Loop<N = Whole> = N | LoopRange<N> | 'period';

interface MarkBase<N> {
  readonly x: N;
  readonly y: N;
  /** Plain text. A line break starts a new line. */
  readonly text?: string;
  /** The first generation in which it is shown. A moving mark is at `x`, `y` then. */
  readonly from?: N;
  /** The last generation in which it is shown. */
  readonly to?: N;
  readonly velocity?: Velocity;
}

/** A label centred on a cell, a box round some cells, or an arrow from one cell to another. */
export type Mark<N = Whole> = MarkBase<N> &
  (
    | { readonly kind: 'label'; readonly text: string }
    | { readonly kind: 'box'; readonly width: N; readonly height: N }
    | { readonly kind: 'arrow'; readonly toX: N; readonly toY: N }
  );

/** One cell, or with a size a rectangle of cells from its top-left one. */
export interface CellArea<N = Whole> {
  readonly x: N;
  readonly y: N;
  readonly width?: N;
  readonly height?: N;
}

/** A host's own colours for cells. Each is any CSS colour. */
export interface CellColours {
  /** By state, from 1. The other states keep their usual colours. */
  readonly states?: Readonly<Record<number, string>>;
  /** By the generations that a cell has lived, from 1 to 64. The ages between are blended. */
  readonly ages?: Readonly<Record<number, string>>;
  /** For cells that have just died. */
  readonly trail?: string;
}

/** Generations a second; `max` for as fast as possible; `exponential` for steps that keep doubling. */
export type Speed = number | 'max' | 'exponential';

/** What an author asks for, once it has been checked. */
export interface Direction {
  readonly view?: BoardView<number>;
  readonly loop?: LoopRange<number> | 'period';
  readonly marks?: readonly Mark<number>[];
}

/** A mark with what only a viewer script can give it. */
export type ScriptMark = Mark<number> & {
  /** A CSS colour. */
  readonly colour?: string;
  /** The size of a cell, in pixels, that it was placed for. From much further out it would be clutter. */
  readonly zoom?: number;
  /** A waypoint's message, which belongs to the view and not to a cell. */
  readonly isCaption?: boolean;
  /** For the message of a PAUSE: its seconds among those for which playback waits at its generation. */
  readonly pause?: { readonly from: number; readonly to: number };
};

/** `pausedFor` is how many seconds a script has kept playback at this generation. */
export function isShownAt(mark: ScriptMark, generation: bigint, pausedFor = 0): boolean {
  const { from = 0, to = Infinity, isCaption, pause } = mark;
  if (generation < from || generation > to) return false;
  return pause ? pausedFor > pause.from && pausedFor <= pause.to : !isCaption || pausedFor === 0;
}
