import { createColouring, drawMarks, drawWorld } from '../../../../components/board/index.ts';
import { readColours } from '../../../../components/canvas/index.ts';
import type { World } from '../../../../components/index.ts';
import { greater, intersection } from '../../../../domain/cells/index.ts';
import {
  centredCamera,
  checkpointFor,
  createGifWriter,
  findCycleInView,
  OLDEST,
  panned,
  visibleArea,
  type Cycle,
  type FrameRange,
  type View,
} from '../../../../domain/view/index.ts';
import { boardArea } from '../../../../domain/world/index.ts';
import {
  cameraFor,
  isOnTrack,
  isSlowedForStrobing,
  marksOf,
  STROBE_SPEED,
  withStepping,
  type LifeState,
} from '../../../../hooks/store/index.ts';
import { boardCanvas } from './png.ts';

const LONGEST_SIDE = 640;

/** The cells in sight, without the margin round a finite board, at a whole number of pixels each where possible. */
function gifView(state: LifeState): View {
  const [board, inSight] = [boardArea(state.world), visibleArea(state)];
  const area = board ? (intersection(board, inSight) ?? board) : inSight;
  const exact = Math.min(
    state.camera.scale,
    LONGEST_SIDE / Math.max(Number(area.width), Number(area.height)),
  );
  const scale = exact >= 1 ? Math.floor(exact) : exact;
  const pixels = (cells: bigint) => Math.max(1, Math.round(Number(cells) * scale));
  return {
    camera: centredCamera(area, scale),
    viewport: { width: pixels(area.width), height: pixels(area.height) },
  };
}

/** The board's speed, in generations a second. */
export function requestedRate(state: LifeState): number {
  if (isSlowedForStrobing(state)) return STROBE_SPEED;
  return typeof state.speed === 'number' ? state.speed : Infinity;
}

export const findGifCycle = (
  state: LifeState,
  period: number,
  signal: AbortSignal,
): Promise<Cycle | undefined> =>
  withStepping(signal, (advanceTo) => findCycleInView(gifView(state), state.world, period, advanceTo));

/** Ages and trails are built up by frames that are drawn and not kept: how many, and from which generation. */
function leadInOf({ colouring, start }: LifeState, { from, loop }: FrameRange) {
  if (colouring !== 'age') return { first: from, leadIn: 0 };
  // Whole turns of the cycle end on the same cells, with ages that repeat too.
  if (loop) return { first: from, leadIn: Math.ceil(OLDEST / loop.period) * loop.period };
  const first = greater(start.world.generation, from - BigInt(OLDEST));
  return { first, leadIn: Number(from - first) };
}

export function makeGif(
  state: LifeState,
  range: FrameRange,
  signal: AbortSignal,
  onFrame: (done: number) => void,
): Promise<Blob> {
  const { frames, loop } = range;
  const { first, leadIn } = leadInOf(state, range);
  const { camera, viewport } = gifView(state);
  const canvas = Object.assign(document.createElement('canvas'), viewport);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const lookFor = createColouring();
  const theme = readColours(boardCanvas());
  const gif = createGifWriter(viewport, requestedRate(state));

  const { fontFamily } = getComputedStyle(boardCanvas());
  const { track } = state;
  const isDirected = !state.follow && Boolean(track?.velocity ?? (isOnTrack(state) && track?.waypoints));

  /** The author's camera, with the GIF's own crop and size. */
  function directedCamera(world: World) {
    const { x, y, scale } = cameraFor(state, world);
    const now = state.camera;
    return { x: camera.x + x - now.x, y: camera.y + y - now.y, scale: camera.scale * (scale / now.scale) };
  }

  function draw(world: World, frame: number) {
    const travelled = (cells = 0) => -Math.round((cells * camera.scale * frame) / frames);
    const moved = panned(camera, travelled(loop?.dx), travelled(loop?.dy));
    const scene = { context, viewport, pixelRatio: 1, camera: isDirected ? directedCamera(world) : moved };
    const look = lookFor(state, world, theme);
    drawWorld(scene, world, look);
    drawMarks(scene, marksOf(state), world, look.theme, fontFamily);
  }

  return withStepping(signal, async (advanceTo) => {
    let world = checkpointFor(state.checkpoints, first) ?? state.start.world;
    for (let frame = 0; frame < leadIn + frames; frame++) {
      world = await advanceTo(world, first + BigInt(frame));
      draw(world, frame);
      if (frame < leadIn) continue;
      gif.addFrame(context.getImageData(0, 0, viewport.width, viewport.height).data);
      onFrame(frame - leadIn + 1);
    }
    return new Blob([gif.finish()]);
  });
}
