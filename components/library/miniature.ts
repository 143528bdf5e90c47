import { rect, type Rect } from '../../domain/cells/index.ts';
import { advance } from '../../domain/engine/index.ts';
import { behaviourOf, bornFromNothing } from '../../domain/rules/index.ts';
import {
  centredCamera,
  extentOf,
  following,
  panned,
  type Camera,
  type Viewport,
} from '../../domain/view/index.ts';
import {
  boardArea,
  boundingBox,
  occupiedBox,
  population,
  sizeInBytes,
  type World,
} from '../../domain/world/index.ts';
import { drawWorld } from '../board/painting/world.ts';
import type { ThemeColours } from '../canvas/colours.ts';
import type { CanvasSize } from '../canvas/size.ts';

/** In CSS pixels a cell. */
const LARGEST_SCALE = 11;
const TOP_SPEED = 30;
/** A pattern that spreads over the plane starts again here, since its cells have become specks. */
const LAST_GENERATION = 360n;
/** Pictures are stepped on the main thread, so a heavy world stays still. */
const MOST_BYTES = 64 * 1024;

function scaleFor(area: Rect, { width, height, lattice }: Viewport) {
  const extent = extentOf(area, lattice);
  return Math.min(width / extent.width, height / extent.height);
}

/** Whole device pixels keep all the cells the same size. */
function snappedToPixels(camera: Camera, { pixelRatio }: CanvasSize): Camera {
  const pixels = camera.scale * pixelRatio;
  // The small excess stops a scale that is already whole from being rounded down again.
  return pixels < 3 ? camera : { ...camera, scale: Math.floor(pixels + 1e-6) / pixelRatio };
}

/** A finite board fills the picture, so that a ship wraps round at its edges. */
function firstCamera(world: World, surface: CanvasSize & Viewport): Camera {
  const board = boardArea(world);
  if (board) return centredCamera(board, scaleFor(board, surface));
  const bounds = occupiedBox(world) ?? rect(0, 0, 1, 1);
  return snappedToPixels(
    centredCamera(bounds, Math.min(LARGEST_SCALE, 0.8 * scaleFor(bounds, surface))),
    surface,
  );
}

/** Draws a world, and plays it unless the speed is 0. Returns a function that stops it. */
export function showMiniature(
  context: CanvasRenderingContext2D,
  canvas: CanvasSize,
  theme: ThemeColours,
  start: World,
  speed: number,
): () => void {
  const surface = { ...canvas, lattice: behaviourOf(start.rule).lattice };
  const home = firstCamera(start, surface);
  let world = start;
  let camera = home;
  // Off centre by a hair: an edge at exactly half a pixel would round one way for a cell and the other for its grid line.
  const draw = () =>
    drawWorld(
      { context, camera: panned(camera, 0.05, 0.05), viewport: surface, pixelRatio: surface.pixelRatio },
      world,
      { theme, gridLines: true },
    );
  draw();
  // B0 rules flash.
  if (speed === 0 || sizeInBytes(start) > MOST_BYTES || bornFromNothing(start.rule)) return () => {};

  function step() {
    const hasShrunk = camera.scale < home.scale / 2 && world.generation - start.generation >= LAST_GENERATION;
    if (hasShrunk || population(world) === 0n || sizeInBytes(world) > MOST_BYTES) {
      world = start;
      camera = home;
    } else {
      world = advance(world);
    }
    const bounds = !boardArea(world) && boundingBox(world);
    if (bounds) camera = snappedToPixels(following({ camera, viewport: surface }, bounds), surface);
    draw();
  }

  const timer = setInterval(step, 1000 / Math.min(speed, TOP_SPEED));
  return () => clearInterval(timer);
}
