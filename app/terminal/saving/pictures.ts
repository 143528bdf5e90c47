import { encode as encodePng } from 'fast-png';
import type { World } from '../../../components/index.ts';
import { padded, rect, union, type Rect } from '../../../domain/cells/index.ts';
import { createGifWriter, FASTEST_GIF } from '../../../domain/view/index.ts';
import { boardArea, occupiedBox, sameCells } from '../../../domain/world/index.ts';
import { worldsOf, type Run } from './sampling.ts';
import { painterOf, viewOfArea } from './painter.ts';

/** In pixels. */
const LONGEST_PNG_SIDE = 2048;
const LONGEST_GIF_SIDE = 640;
/** In cells. */
const MARGIN = 2n;
const GIF_SECONDS = 8;
const SLOWEST_GIF = 5;

/** A finite board, or every place where these worlds have a cell, with a margin. */
function areaOf(worlds: Iterable<World>): Rect {
  let area: Rect | undefined;
  for (const world of worlds) {
    const board = boardArea(world);
    if (board) return board;
    const box = occupiedBox(world);
    if (box) area = union(area ?? box, box);
  }
  return padded(area ?? rect(0, 0, 1, 1), MARGIN);
}

export function pngOf(world: World): Uint8Array {
  const area = areaOf([world]);
  const view = viewOfArea(world, area, LONGEST_PNG_SIDE);
  return encodePng({ ...view.viewport, data: painterOf(view, area)(world) }, { zlib: { level: 6 } });
}

export function gifOf(run: Run): Uint8Array {
  const { start, end, step } = run;
  // The run is made twice, because its worlds might not fit in memory together.
  const area = areaOf(worldsOf(run, 'Framing'));
  const view = viewOfArea(start, area, LONGEST_GIF_SIDE);
  const paint = painterOf(view, area);
  const frames = Number((end.generation - start.generation) / step) + 1;
  const rate = Math.min(FASTEST_GIF, Math.max(SLOWEST_GIF, frames / GIF_SECONDS));
  const gif = createGifWriter(view.viewport, rate);
  // A last frame that repeats the first would make the loop stutter.
  const loops = frames > 1 && sameCells(start, end);
  for (const world of worldsOf(run, 'Drawing')) {
    if (!loops || world.generation < end.generation) gif.addFrame(paint(world));
  }
  return gif.finish();
}
