// Letters keep their size while cells shrink, so on a small board a label would hide the very thing that it names.
import { boardArea, cellsOf, type World } from '../../world/world.ts';
import { panned, type ScreenPoint, type View, type Viewport } from '../camera.ts';
import { boxesOverlap, type ScreenBox } from '../covers.ts';
import { rasterOf, rasterise } from '../raster.ts';

/** In CSS pixels, like every length here. */
const STEP = 6;
const GAP = 2;
const MARGIN = 4;
/** Up, down, right and left, in the order of preference. */
const DIRECTIONS = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
] as const;

export const movedBy = (box: ScreenBox, { left, top }: ScreenPoint): ScreenBox => ({
  ...box,
  left: box.left + left,
  top: box.top + top,
});

function hidesCells({ camera, viewport }: View, box: ScreenBox, world: World, gap = GAP): boolean {
  const { lattice } = viewport;
  const right = (viewport.width - box.width) / 2 - box.left;
  const down = (viewport.height - box.height) / 2 - box.top;
  const beneath = {
    camera: panned(camera, right, down, lattice),
    viewport: { width: box.width + 2 * gap, height: box.height + 2 * gap, lattice },
  };
  const raster = rasterOf(beneath, boardArea(world));
  return raster !== null && rasterise(cellsOf(world), raster).some((dot) => dot > 0);
}

/** The least move in each direction that takes a label off the cells, nearest first. None if it hides none. */
export function movesOffCells(view: View, box: ScreenBox, world: World): ScreenPoint[] {
  if (!hidesCells(view, box, world)) return [];
  const reach = Math.min(view.viewport.width, view.viewport.height) / 2;
  // Room for one more cell, which the next phase of a blinker or a spark may take.
  const gap = GAP + Math.min(view.camera.scale, reach / 4);
  const moves: ScreenPoint[] = [];
  const untried = new Set(DIRECTIONS);
  for (let distance = STEP; distance <= reach && untried.size > 0; distance += STEP) {
    for (const direction of untried) {
      const move = { left: direction[0] * distance, top: direction[1] * distance };
      if (hidesCells(view, movedBy(box, move), world, gap)) continue;
      moves.push(move);
      untried.delete(direction);
    }
  }
  return moves;
}

export function keptInside(box: ScreenBox, { width, height }: Viewport): ScreenBox {
  const inside = (start: number, length: number, limit: number) =>
    Math.round(Math.max(MARGIN, Math.min(start, limit - length - MARGIN)));
  return { ...box, left: inside(box.left, box.width, width), top: inside(box.top, box.height, height) };
}

export const isClearOf = (box: ScreenBox, obstacles: readonly ScreenBox[]): boolean =>
  !obstacles.some((obstacle) => boxesOverlap(box, obstacle));

/** The nearest place beside whatever a label runs into. It stays where it is if there is none. */
export function steppedAside(box: ScreenBox, obstacles: readonly ScreenBox[], viewport: Viewport): ScreenBox {
  const distance = ({ left, top }: ScreenBox) => Math.hypot(left - box.left, top - box.top);
  const places = obstacles
    .filter((obstacle) => boxesOverlap(box, obstacle))
    .flatMap(({ left, top, width, height }) => [
      { ...box, top: top - box.height - GAP },
      { ...box, top: top + height + GAP },
      { ...box, left: left + width + GAP },
      { ...box, left: left - box.width - GAP },
    ])
    .map((place) => keptInside(place, viewport));
  return places.sort((a, b) => distance(a) - distance(b)).find((place) => isClearOf(place, obstacles)) ?? box;
}
