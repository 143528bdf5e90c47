import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { drawWorld } from '../../../../components/board/draw-world.ts';
import { readColours } from '../../../../components/canvas/colours.ts';
import { createColouring } from '../../../../components/board/colouring.ts';
import { intersection } from '../../../../domain/cells/geometry.ts';
import { boardArea, type World } from '../../../../domain/world/world.ts';
import { unwrap } from '../../../../domain/text/problem.ts';
import { checkpointFor } from '../../../../domain/view/timeline/checkpoints.ts';
import { OLDEST } from '../../../../domain/view/ages.ts';
import { centredCamera, panned, visibleArea, type View } from '../../../../domain/view/camera.ts';
import { isSlowedForStrobing, STROBE_SPEED } from '../../../../hooks/store/step-size.ts';
import type { LifeState } from '../../../../hooks/store/state.ts';
import { openStepping } from '../../../../hooks/workers/stepper.ts';
import type { FrameRange } from './frame-range.ts';
import { boardCanvas } from './png.ts';

const LONGEST_SIDE = 640;
/** Browsers slow down any GIF that asks for more. */
const FASTEST = 50;
const SLICE_MS = 30;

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

/** Throws a refusal if the engine gives one, and the signal's reason if it is cancelled. */
export async function makeGif(
  state: LifeState,
  { from, frames, loop }: FrameRange,
  signal: AbortSignal,
  onFrame: (done: number) => void,
): Promise<Blob> {
  const { camera, viewport } = gifView(state);
  const { width, height } = viewport;
  const context = Object.assign(document.createElement('canvas'), viewport).getContext('2d', {
    willReadFrequently: true,
  })!;
  const [lookFor, theme] = [createColouring(), readColours(boardCanvas())];
  const speed = isSlowedForStrobing(state)
    ? STROBE_SPEED
    : typeof state.speed === 'number'
      ? Math.min(state.speed, FASTEST)
      : FASTEST;
  // Ages and trails need time to build up before they, too, repeat.
  const leadIn = loop && state.colouring === 'age' ? Math.ceil(OLDEST / loop.period) * loop.period : 0;

  const gif = GIFEncoder();
  const stepping = openStepping();
  let world: World = checkpointFor(state.checkpoints, from) ?? state.start.world;
  try {
    for (let frame = 0; frame < leadIn + frames; frame++) {
      const generation = from + BigInt(frame);
      while (world.generation < generation) {
        world = unwrap(await stepping.slice(world, generation - world.generation, SLICE_MS));
        signal.throwIfAborted();
      }
      const travelled = (cells = 0) => -Math.round((cells * camera.scale * frame) / frames);
      const scene = {
        context,
        viewport,
        pixelRatio: 1,
        camera: panned(camera, travelled(loop?.dx), travelled(loop?.dy)),
      };
      drawWorld(scene, world, lookFor(state, world, theme));
      if (frame < leadIn) continue;
      const { data } = context.getImageData(0, 0, width, height);
      const palette = quantize(data, 128);
      gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay: 1000 / speed });
      onFrame(frame - leadIn + 1);
    }
  } finally {
    stepping.close();
  }
  gif.finish();
  return new Blob([gif.bytes()]);
}
