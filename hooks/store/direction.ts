import { greater, lesser, modulo, type Rect } from '../../domain/cells/index.ts';
import type { Camera, Cycle, Direction, Script, ScriptMark, Track, View } from '../../domain/view/index.ts';
import type { World } from '../../domain/world/index.ts';

/** What a host's props ask for. They win over a script. */
export interface Directed extends Direction {
  readonly obeysScript?: boolean;
  readonly autoPlay?: boolean;
  readonly setsSpeed?: boolean;
}

type Steer = (state: View & CameraState & { readonly world: World }, world: World) => Camera | undefined;
type CameraState = DirectionState & { readonly framed: Rect | null; readonly follow: boolean };

export interface DirectionState {
  readonly directed: Directed;
  /** What the start's comments ask for, if they are to be obeyed. */
  readonly script: Script | null;
  /** The seconds for which the script's PAUSE commands have kept playback at the present generation. */
  readonly pausedFor: number;
  /** Known only while the loop is `period`. */
  readonly cycle: Cycle | null;
  readonly track: Track | null;
  /** The author's camera for a world, if it has a say. Set with the first track, whose code arrives with it. */
  readonly steer?: Steer;
  /** While code that will direct the board is on its way, nothing is played or shown. */
  readonly awaitedParts: number;
}

/** What a loop needs to know of a board. */
type Run = DirectionState & { readonly start: { readonly world: World } };

export const UNDIRECTED: DirectionState = {
  directed: {},
  script: null,
  pausedFor: 0,
  cycle: null,
  track: null,
  awaitedParts: 0,
};

/** Keeps a board waiting until the returned function is first called. */
export function holdForDirection(store: {
  setState(change: (state: DirectionState) => { awaitedParts: number }): void;
}): () => void {
  let isHeld = true;
  const count = (change: number) =>
    store.setState(({ awaitedParts }) => ({ awaitedParts: awaitedParts + change }));
  count(1);
  return () => {
    if (isHeld) count(-1);
    isHeld = false;
  };
}

const NO_MARKS: readonly ScriptMark[] = [];

export const marksOf = ({ directed, script }: DirectionState): readonly ScriptMark[] =>
  directed.marks ?? script?.marks ?? NO_MARKS;

/** Whether a board has anything that is shown only by the code for direction. */
export const isDirected = ({ awaitedParts, track, script, directed }: DirectionState): boolean =>
  awaitedParts > 0 || Boolean(track ?? script ?? directed.marks);

export const chosenLoop = ({ directed, script }: DirectionState): Direction['loop'] =>
  directed.loop ?? script?.loop;

/** Whatever else moves the camera also replaces `framed`, and so takes it off the track. */
export const isOnTrack = ({ track, framed, follow }: CameraState): boolean =>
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

/** The seconds of pauses that have passed at a world, which may be another than the one on the board. */
export const pausedAt = (state: DirectionState & { readonly world: World }, world: World): number =>
  world === state.world ? state.pausedFor : 0;

/** The seconds for which the script keeps playback at a generation. */
export function pauseLength({ script, start }: Run, generation: bigint): number {
  const elapsed = Number(generation - start.world.generation);
  return script?.tour?.waypoints?.findLast(({ after }) => after === elapsed)?.pausedFor ?? 0;
}

/** How far playback may go at once without passing over one of the script's pauses. */
export function beforePause(state: Run, present: bigint, wanted: bigint): bigint {
  const pauses = state.script?.tour?.waypoints?.filter(({ pausedFor }) => pausedFor) ?? [];
  if (pauses.length === 0) return wanted;
  if (state.pausedFor < pauseLength(state, present)) return present;
  const generations = pauses.map(({ after }) => state.start.world.generation + BigInt(after));
  // There may be a pause just after the loop has turned.
  const stops = [...generations, loopRange(state)?.to ?? wanted];
  return stops.filter((stop) => stop > present).reduce(lesser, wanted);
}
