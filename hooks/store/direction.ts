import { greater, modulo, type Rect } from '../../domain/cells/index.ts';
import type { Cycle, Direction, Script, ScriptMark, Track } from '../../domain/view/index.ts';
import type { World } from '../../domain/world/index.ts';

/** What a host's props ask for. They win over a script. */
export interface Directed extends Direction {
  readonly obeysScript?: boolean;
  readonly autoPlay?: boolean;
  readonly setsSpeed?: boolean;
}

export interface DirectionState {
  readonly directed: Directed;
  /** What the start's comments ask for, if they are to be obeyed. */
  readonly script: Script | null;
  /** Known only while the loop is `period`. */
  readonly cycle: Cycle | null;
  readonly track: Track | null;
}

/** What a loop needs to know of a board. */
type Run = DirectionState & { readonly start: { readonly world: World } };

export const UNDIRECTED: DirectionState = { directed: {}, script: null, cycle: null, track: null };

const NO_MARKS: readonly ScriptMark[] = [];

export const marksOf = ({ directed, script }: DirectionState): readonly ScriptMark[] =>
  directed.marks ?? script?.marks ?? NO_MARKS;

export const chosenLoop = ({ directed, script }: DirectionState): Direction['loop'] =>
  directed.loop ?? script?.loop;

/** Whatever else moves the camera also replaces `framed`, and so takes it off the track. */
export const isOnTrack = ({
  track,
  framed,
  follow,
}: DirectionState & { framed: Rect | null; follow: boolean }): boolean =>
  framed === track?.frame && follow === Boolean(track.follows);

/** Playback shows `from` in place of `to`. */
export function loopRange(state: Run): { from: bigint; to: bigint } | undefined {
  const { cycle, start } = state;
  const loop = chosenLoop(state);
  if (loop === 'period')
    return cycle ? { from: cycle.since, to: cycle.since + BigInt(cycle.period) } : undefined;
  const from = greater(BigInt(loop?.from ?? 0), start.world.generation);
  return loop?.to !== undefined && loop.to > from ? { from, to: BigInt(loop.to) } : undefined;
}

export const isLooping = (state: Run): boolean =>
  chosenLoop(state) === 'period' || loopRange(state) !== undefined;

/** Where playback goes when it would go to this generation. */
export function looped(state: Run, generation: bigint): bigint {
  const range = loopRange(state);
  if (!range || generation < range.to) return generation;
  return range.from + modulo(generation - range.from, range.to - range.from);
}

/** The generation at which the author has playback pause. */
export function chosenStop(state: Run): bigint | undefined {
  const loop = chosenLoop(state);
  return typeof loop === 'object' && loop.stop !== undefined ? BigInt(loop.stop) : undefined;
}
