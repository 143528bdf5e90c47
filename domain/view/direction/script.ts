import type { Direction, ScriptMark } from './direction.ts';
import type { Track } from './track.ts';

export const PALETTE_NAMES = ['petri', 'ember', 'ocean', 'ink', 'clear'] as const;

/** How a script wants the board to look, in place of the reader's preferences. Colours are CSS. */
export interface ScriptLook {
  readonly gridLines?: boolean;
  /** Every so many grid lines, one is stronger. */
  readonly gridMajor?: number;
  readonly palette?: (typeof PALETTE_NAMES)[number];
  readonly colouring?: 'state' | 'age';
  readonly colours?: {
    readonly board?: string;
    readonly cell?: string;
    readonly grid?: string;
    readonly edge?: string;
  };
}

/** All that a viewer script asks for. */
export interface Script extends Direction {
  readonly marks?: readonly ScriptMark[];
  /** Whether those after the first `MAX_MARKS` were left out. */
  readonly hasTooManyMarks?: boolean;
  /** In place of a `view`. */
  readonly tour?: Pick<Track, 'waypoints' | 'velocity'>;
  readonly autoStart?: boolean;
  /** Generations a second. */
  readonly speed?: number;
  readonly look?: ScriptLook;
  /** The commands that were not obeyed, each named once. */
  readonly ignored: readonly string[];
}

export const hasScript = (notes = ''): boolean => /(?:^|\s)\[\[(?:\s|$)/.test(notes);
