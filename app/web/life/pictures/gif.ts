import { greater } from '../../../../domain/cells/index.ts';
import {
  checkpointFor,
  createGifWriter,
  findCycleInView,
  gifView,
  OLDEST,
  panned,
  SPACINGS,
  type Repetition,
  type FrameRange,
} from '../../../../domain/view/index.ts';
import {
  cameraFor,
  isOnTrack,
  marksOf,
  playedSpeed,
  withStepping,
  type LifeState,
} from '../../../../hooks/store/index.ts';
import { createBoardDrawer } from '../../../../components/board/index.ts';
import { readColours } from '../../../../components/canvas/index.ts';
import type { World } from '../../../../components/index.ts';
import { boardCanvas } from './png.ts';

/** Whether the author's track moves the camera, or holds it. */
export const isSteered = (state: LifeState): boolean =>
  !state.follow && (isOnTrack(state) || Boolean(state.track?.velocity));

/** The board's speed, in generations a second. */
export function requestedRate(state: LifeState): number {
  const speed = playedSpeed(state);
  return typeof speed === 'number' ? speed : Infinity;
}

const gifViewOf = (state: LifeState) => gifView(state, state.world, marksOf(state));

export const findGifCycle = (
  state: LifeState,
  period: number,
  signal: AbortSignal,
): Promise<Repetition | undefined> =>
  withStepping(signal, (advanceTo) => findCycleInView(gifViewOf(state), state.world, period, advanceTo));

/**
 * Colouring by age needs history, so some frames are drawn and thrown away first. Gives their number and first
 * generation.
 */
function leadInOf({ colouring, doc }: LifeState, { from, loop }: FrameRange) {
  if (colouring !== 'age') return { first: from, leadIn: 0 };
  // Whole turns of the cycle end on the same cells, with ages that repeat too.
  if (loop) return { first: from, leadIn: Math.ceil(OLDEST / loop.period) * loop.period };
  const first = greater(doc.start.generation, from - BigInt(OLDEST));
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
  const { camera, viewport } = gifViewOf(state);
  const canvas = Object.assign(document.createElement('canvas'), viewport);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const drawBoard = createBoardDrawer(boardCanvas());
  const theme = readColours(boardCanvas());
  const gif = createGifWriter(viewport, requestedRate(state));

  /** The author's camera, with the GIF's own crop and size. */
  function directedCamera(world: World) {
    const { x, y, scale } = cameraFor(state, world);
    const now = state.camera;
    return { x: camera.x + x - now.x, y: camera.y + y - now.y, scale: camera.scale * (scale / now.scale) };
  }

  function draw(world: World, frame: number) {
    const travelled = (cells: number) => -Math.round((cells * camera.scale * frame) / frames);
    const { across, down, slide } = SPACINGS[viewport.lattice ?? 'square'];
    const { dx = 0, dy = 0 } = loop ?? {};
    const moved = panned(camera, travelled(dx * across + dy * slide), travelled(dy * down), viewport.lattice);
    const scene = {
      context,
      viewport,
      pixelRatio: 1,
      camera: isSteered(state) ? directedCamera(world) : moved,
    };
    drawBoard(scene, state, world, theme);
  }

  return withStepping(signal, async (advanceTo) => {
    let world = checkpointFor(state.checkpoints, first) ?? state.doc.start;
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
