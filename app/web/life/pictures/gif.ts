import { createColouring, drawDirected } from '../../../../components/board/index.ts';
import { readColours } from '../../../../components/canvas/index.ts';
import type { World } from '../../../../components/index.ts';
import { greater, intersection } from '../../../../domain/cells/index.ts';
import {
  centredCamera,
  checkpointFor,
  createGifWriter,
  extentOf,
  findCycleInView,
  OLDEST,
  panned,
  SPACINGS,
  visibleArea,
  type Cycle,
  type FrameRange,
  type View,
} from '../../../../domain/view/index.ts';
import { boardArea } from '../../../../domain/world/index.ts';
import {
  cameraFor,
  isOnTrack,
  playedSpeed,
  withStepping,
  type LifeState,
} from '../../../../hooks/store/index.ts';
import { boardCanvas } from './png.ts';

const LONGEST_SIDE = 640;

/** Hexagons and triangles have no whole number of pixels, so the view is only scaled to size. */
function latticeView({ camera, viewport, world }: LifeState): View {
  const board = boardArea(world);
  const extent = board && extentOf(board, viewport.lattice);
  const fits =
    extent &&
    extent.width * camera.scale <= viewport.width &&
    extent.height * camera.scale <= viewport.height;
  const shown = fits
    ? { width: (extent.width + 1) * camera.scale, height: (extent.height + 1) * camera.scale }
    : viewport;
  const factor = Math.min(1, LONGEST_SIDE / Math.max(shown.width, shown.height));
  const scale = camera.scale * factor;
  return {
    camera: board && fits ? centredCamera(board, scale) : { ...camera, scale },
    viewport: {
      width: Math.ceil(shown.width * factor),
      height: Math.ceil(shown.height * factor),
      lattice: viewport.lattice,
    },
  };
}

/** The cells in sight, without the margin round a finite board, at a whole number of pixels each where possible. */
function gifView(state: LifeState): View {
  if ((state.viewport.lattice ?? 'square') !== 'square') return latticeView(state);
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
  const speed = playedSpeed(state);
  return typeof speed === 'number' ? speed : Infinity;
}

export const findGifCycle = (
  state: LifeState,
  period: number,
  signal: AbortSignal,
): Promise<Cycle | undefined> =>
  withStepping(signal, (advanceTo) => findCycleInView(gifView(state), state.world, period, advanceTo));

/** Ages and trails are built up by frames that are drawn and not kept: how many, and from which generation. */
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
    const travelled = (cells: number) => -Math.round((cells * camera.scale * frame) / frames);
    const { across, down, slide } = SPACINGS[viewport.lattice ?? 'square'];
    const { dx = 0, dy = 0 } = loop ?? {};
    const moved = panned(camera, travelled(dx * across + dy * slide), travelled(dy * down), viewport.lattice);
    const scene = { context, viewport, pixelRatio: 1, camera: isDirected ? directedCamera(world) : moved };
    drawDirected(scene, state, world, { theme, fontFamily, lookFor });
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
