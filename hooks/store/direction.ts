import { greater, lesser, modulo, type Rect } from '../../domain/cells/index.ts';
import type { BoardDocument, Fields } from '../../domain/document/index.ts';
import {
  cameraOnTrack,
  carried,
  type Camera,
  type CellColours,
  type Repetition,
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
  readonly palette?: ScriptLook['palette'] | CellColours;
  readonly colouring?: ScriptLook['colouring'];
  readonly gridLines?: boolean;
  readonly locked?: readonly Rect[];
}

export interface DirectionState {
  readonly directed: Directed;
  /** The reader has chosen a look since the board opened, which wins over the document's. */
  readonly hasChosenLook: boolean;
  /** The seconds for which a tour's pauses have kept playback at the present generation. */
  readonly pausedFor: number;
  /** Known only while the loop is `period`. */
  readonly cycle: Repetition | null;
  readonly track: Track | null;
}

/** What direction needs to know of a board. */
type DirectedBoard = DirectionState & { readonly doc: BoardDocument };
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
export const obeyed = ({ directed, doc }: DirectedBoard): Fields => (directed.obeysScript ? doc : NO_FIELDS);

export const marksOf = (state: DirectedBoard): readonly ScriptMark[] =>
  state.directed.marks ?? obeyed(state).marks ?? NO_MARKS;

export const chosenLoop = (state: DirectedBoard): Direction['loop'] =>
  state.directed.loop ?? obeyed(state).loop;

export const lookOf = (state: DirectedBoard): ScriptLook | undefined =>
  state.hasChosenLook ? undefined : obeyed(state).look;

/** The host's choices win over the script's, and those over the reader's. */
export function shownLook(
  state: DirectedBoard & Required<Pick<ScriptLook, 'palette' | 'colouring' | 'gridLines'>>,
) {
  const { palette, colouring, gridLines } = state.directed;
  const script = lookOf(state);
  const hasAges = typeof palette === 'object' && palette.ages;
  return {
    // Only the palette `petri` takes the cells' colour from the theme, which a script may have changed.
    palette: palette ?? (script?.colours?.cell ? 'petri' : (script?.palette ?? state.palette)),
    colouring: colouring ?? (hasAges ? 'age' : (script?.colouring ?? state.colouring)),
    gridLines: gridLines ?? script?.gridLines ?? state.gridLines,
  };
}

/** Whether the camera is where the author has it. Every other move of the camera replaces `framed`. */
export const isOnTrack = ({ track, framed, follow }: CameraState): boolean =>
  framed === track?.frame && follow === Boolean(track.follows);

/** The camera that the author's track gives a world. Undefined where the reader has taken over, or there is no track. */
export function steeredCamera(
  state: View & CameraState & { readonly world: World },
  world: World,
): Camera | undefined {
  const { track, follow, camera, viewport } = state;
  if (!track || follow) return undefined;
  if (isOnTrack(state)) return cameraOnTrack(track, world, viewport, { pausedFor: pausedAt(state, world) });
  // The camera keeps pace with a ship even after the reader has panned or zoomed.
  const { velocity } = track;
  return velocity && isPlane(world)
    ? carried(camera, velocity, world.generation - state.world.generation)
    : undefined;
}

/** The generations that are looped. On reaching `to`, playback shows `from` instead. */
export function loopRange(state: DirectedBoard): { from: bigint; to: bigint } | undefined {
  const { cycle, doc } = state;
  const loop = chosenLoop(state);
  if (loop === 'period')
    return cycle ? { from: cycle.since, to: cycle.since + BigInt(cycle.period) } : undefined;
  const from = greater(BigInt(loop?.from ?? 0), doc.start.generation);
  return loop?.to !== undefined && loop.to > from ? { from, to: BigInt(loop.to) } : undefined;
}

export const isLooping = (state: DirectedBoard): boolean =>
  chosenLoop(state) === 'period' || loopRange(state) !== undefined;

/** The generation that playback shows in place of this one, once the loop is applied. */
export function looped(state: DirectedBoard, generation: bigint): bigint {
  const range = loopRange(state);
  if (!range || generation < range.to) return generation;
  return range.from + modulo(generation - range.from, range.to - range.from);
}

/** The generation at which the author has playback pause. */
export function chosenStop(state: DirectedBoard): bigint | undefined {
  const loop = chosenLoop(state);
  return typeof loop === 'object' && loop.stop !== undefined ? BigInt(loop.stop) : undefined;
}

/** The seconds for which a tour has paused at a world. It is 0 for any but the world on the board. */
export const pausedAt = (state: DirectionState & { readonly world: World }, world: World): number =>
  world === state.world ? state.pausedFor : 0;

/** The seconds for which a tour keeps playback at a generation. */
export const pauseLength = (state: DirectedBoard, generation: bigint): number =>
  obeyed(state).waypoints?.findLast(({ after }) => after === Number(generation))?.pausedFor ?? 0;

/** How far playback may go at once without passing over one of a tour's pauses. */
export function beforePause(state: DirectedBoard, present: bigint, wanted: bigint): bigint {
  const pauses = obeyed(state).waypoints?.filter(({ pausedFor }) => pausedFor) ?? [];
  if (pauses.length === 0) return wanted;
  if (state.pausedFor < pauseLength(state, present)) return present;
  const generations = pauses.map(({ after }) => BigInt(after));
  // There may be a pause just after the loop has turned.
  const stops = [...generations, loopRange(state)?.to ?? wanted];
  return stops.filter((stop) => stop > present).reduce(lesser, wanted);
}
