import { greater, lesser, modulo, type Rect } from '../../domain/cells/index.ts';
import type { BoardDocument, Fields } from '../../domain/document/index.ts';
import {
  cameraOnTrack,
  carried,
  type Camera,
  type Cycle,
  type Direction,
  type ScriptLook,
  type ScriptMark,
  type Track,
  type View,
} from '../../domain/view/index.ts';
import { isPlane, type World } from '../../domain/world/index.ts';

/** What a host's props ask for. They win over the document. */
export interface Directed extends Direction {
  readonly obeysScript?: boolean;
  readonly autoPlay?: boolean;
  readonly setsSpeed?: boolean;
}

export interface DirectionState {
  readonly directed: Directed;
  /** The reader has chosen a look since the board opened, which wins over the document's. */
  readonly hasChosenLook: boolean;
  /** The seconds for which a tour's pauses have kept playback at the present generation. */
  readonly pausedFor: number;
  /** Known only while the loop is `period`. */
  readonly cycle: Cycle | null;
  readonly track: Track | null;
}

/** What direction needs to know of a board. */
type Run = DirectionState & { readonly doc: BoardDocument };
type CameraState = DirectionState & { readonly framed: Rect | null; readonly follow: boolean };

export const UNDIRECTED: DirectionState = {
  directed: {},
  hasChosenLook: false,
  pausedFor: 0,
  cycle: null,
  track: null,
};

const NO_FIELDS: Fields = {};
const NO_MARKS: readonly ScriptMark[] = [];

/** What the document asks for, if the host lets it. */
export const obeyed = ({ directed, doc }: Run): Fields => (directed.obeysScript ? doc : NO_FIELDS);

export const marksOf = (state: Run): readonly ScriptMark[] =>
  state.directed.marks ?? obeyed(state).marks ?? NO_MARKS;

export const chosenLoop = (state: Run): Direction['loop'] => state.directed.loop ?? obeyed(state).loop;

export const lookOf = (state: Run): ScriptLook | undefined =>
  state.hasChosenLook ? undefined : obeyed(state).look;

/** Whatever else moves the camera also replaces `framed`, and so takes it off the track. */
export const isOnTrack = ({ track, framed, follow }: CameraState): boolean =>
  framed === track?.frame && follow === Boolean(track.follows);

/** The author's camera for a world, if it has a say. */
export function steeredCamera(
  state: View & CameraState & { readonly world: World },
  world: World,
): Camera | undefined {
  const { track, follow, camera, viewport } = state;
  if (!track || follow) return undefined;
  if (isOnTrack(state)) return cameraOnTrack(track, world, viewport, { pausedFor: pausedAt(state, world) });
  // A reader who looks round a ship still travels with it.
  const { velocity } = track;
  return velocity && isPlane(world)
    ? carried(camera, velocity, world.generation - state.world.generation)
    : undefined;
}

/** Playback shows `from` in place of `to`. */
export function loopRange(state: Run): { from: bigint; to: bigint } | undefined {
  const { cycle, doc } = state;
  const loop = chosenLoop(state);
  if (loop === 'period')
    return cycle ? { from: cycle.since, to: cycle.since + BigInt(cycle.period) } : undefined;
  const from = greater(BigInt(loop?.from ?? 0), doc.start.generation);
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

/** The seconds for which a tour keeps playback at a generation. */
export const pauseLength = (state: Run, generation: bigint): number =>
  obeyed(state).waypoints?.findLast(({ after }) => after === Number(generation))?.pausedFor ?? 0;

/** How far playback may go at once without passing over one of a tour's pauses. */
export function beforePause(state: Run, present: bigint, wanted: bigint): bigint {
  const pauses = obeyed(state).waypoints?.filter(({ pausedFor }) => pausedFor) ?? [];
  if (pauses.length === 0) return wanted;
  if (state.pausedFor < pauseLength(state, present)) return present;
  const generations = pauses.map(({ after }) => BigInt(after));
  // There may be a pause just after the loop has turned.
  const stops = [...generations, loopRange(state)?.to ?? wanted];
  return stops.filter((stop) => stop > present).reduce(lesser, wanted);
}
