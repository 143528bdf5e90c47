import { greater, lesser } from '../cells/arithmetic.ts';
import { rect, type Point, type Rect } from '../cells/geometry.ts';
import type { Lattice } from '../rules/rule.ts';
import { boxesOverlap, clearBoxes, type ScreenBox } from './covers.ts';
import { cellCovering, SPACINGS } from './lattice.ts';

/** A position on the canvas, in CSS pixels. Its fields are named apart from a cell's, so the two cannot be mixed up. */
export interface ScreenPoint {
  readonly left: number;
  readonly top: number;
}

export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** The shape that cells are drawn in; square if absent. */
  readonly lattice?: Lattice;
  /** Where controls float over the canvas. Fitting and following keep clear of them. */
  readonly covers?: readonly ScreenBox[];
  /** The pixels a cell that a host has asked for. Fitting then only centres. */
  readonly cellSize?: number;
  /** The most pixels that fitting gives a cell. */
  readonly largestCell?: number;
}

/** The centre is in fixed point, because a float would lose whole cells beyond 2^53. */
export interface Camera {
  readonly x: bigint;
  readonly y: bigint;
  /** CSS pixels per cell. */
  readonly scale: number;
}

export interface View {
  readonly camera: Camera;
  readonly viewport: Viewport;
}

const FRACTION_BITS = 12n;
export const UNITS_PER_CELL = 2 ** Number(FRACTION_BITS);
const MAX_SCALE = 128;
const MIN_SCALE = 2 ** -900;
/** Fitting a tiny pattern stops here, to leave it some surroundings. */
const MAX_FITTED_SCALE = 32;

/** A picture stays under the controls if it would have to shrink below this share of its size to avoid them. */
const LEAST_SHARE = 1 / 4;

const toUnits = (pixels: number, scale: number) => BigInt(Math.round((pixels / scale) * UNITS_PER_CELL));
const toPixels = (units: bigint, scale: number) => (Number(units) / UNITS_PER_CELL) * scale;
const middle = (start: bigint, length: bigint) => (2n * start + length) << (FRACTION_BITS - 1n);

export const centreOf = ({ width, height }: Viewport): ScreenPoint => ({ left: width / 2, top: height / 2 });

const isSquare = ({ lattice = 'square' }: Viewport) => lattice === 'square';

/** What lies at a place on the canvas, in the camera's fixed point. */
const placeUnder = ({ camera, viewport }: View, { left, top }: ScreenPoint): Point =>
  panned(camera, viewport.width / 2 - left, viewport.height / 2 - top, viewport.lattice);

export function cellUnder(view: View, at: ScreenPoint): Point {
  const { x, y } = placeUnder(view, at);
  const slot = { x: x >> FRACTION_BITS, y: y >> FRACTION_BITS };
  if (isSquare(view.viewport)) return slot;
  const fraction = (units: bigint) => Number(BigInt.asUintN(Number(FRACTION_BITS), units)) / UNITS_PER_CELL;
  return cellCovering(view.viewport.lattice!, slot, fraction(x), fraction(y));
}

/** How far a place, in the camera's fixed point, appears from the centre of the view. */
function offsetOf({ camera, viewport }: View, { x, y }: Point): ScreenPoint {
  const { across, down, slide } = SPACINGS[viewport.lattice ?? 'square'];
  const rows = toPixels(y - camera.y, camera.scale);
  const slid = slide ? rows * slide : 0;
  return { left: toPixels(x - camera.x, camera.scale) * across + slid, top: rows * down };
}

/** The size of an area's picture at a scale of 1. */
export function extentOf({ width, height }: Rect, lattice: Lattice = 'square'): Viewport {
  const { across, down, slide } = SPACINGS[lattice];
  const slid = slide ? Number(height) * Math.abs(slide) : 0;
  return { width: Number(width) * across + slid, height: Number(height) * down };
}

/** The size of a board that covers a viewport at a scale. Its sides are even, as a torus of triangles needs. */
export function sizeCovering({ width, height, lattice = 'square' }: Viewport, scale: number) {
  const { across, down, slide } = SPACINGS[lattice];
  const even = (cells: number) => 2 * Math.ceil(cells / 2);
  const rows = even(height / scale / down);
  return { width: even((width / scale + rows * Math.abs(slide)) / across), height: rows };
}

/** Where a cell's top-left corner appears. */
export function onScreen(view: View, { x, y }: Point): ScreenPoint {
  const { left, top } = offsetOf(view, { x: x << FRACTION_BITS, y: y << FRACTION_BITS });
  return { left: view.viewport.width / 2 + left, top: view.viewport.height / 2 + top };
}

/** Every cell that is at least partly in sight. */
export function visibleArea(view: View): Rect {
  const first = cellUnder(view, { left: 0, top: 0 });
  const last = cellUnder(view, { left: view.viewport.width, top: view.viewport.height });
  // The tips of hexagons and triangles reach into the rows and columns beside their own.
  const margin = isSquare(view.viewport) ? 0n : 1n;
  const added = 1n + 2n * margin;
  return rect(first.x - margin, first.y - margin, last.x - first.x + added, last.y - first.y + added);
}

/** Drags the picture by so many pixels. */
export function panned(camera: Camera, right: number, down: number, lattice: Lattice = 'square'): Camera {
  const spacing = SPACINGS[lattice];
  const rows = down / spacing.down;
  return {
    x: camera.x - toUnits((right - rows * spacing.slide) / spacing.across, camera.scale),
    y: camera.y - toUnits(rows, camera.scale),
    scale: camera.scale,
  };
}

/** Zooms so that what is under `anchor` stays there. */
export function zoomed({ camera, viewport }: View, factor: number, anchor = centreOf(viewport)): Camera {
  const scale = Math.min(MAX_SCALE, Math.max(MIN_SCALE, camera.scale * factor));
  const [right, down] = [anchor.left - viewport.width / 2, anchor.top - viewport.height / 2];
  return panned({ ...panned(camera, -right, -down, viewport.lattice), scale }, right, down, viewport.lattice);
}

export const centredCamera = (area: Rect, scale: number): Camera => ({
  x: middle(area.x, area.width),
  y: middle(area.y, area.height),
  scale,
});

/** Whole pixels keep all the cells the same size. */
const evenScale = (exact: number) => (exact >= 4 ? Math.floor(exact) : Math.max(exact, MIN_SCALE));

/** The camera that is zoomed in furthest, and of those the nearest to the view's own. */
function bestOf(cameras: readonly Camera[], view: View): Camera | undefined {
  const distance = (camera: Camera) => {
    const { left, top } = offsetOf(view, camera);
    return Math.hypot(left, top);
  };
  return cameras.toSorted((a, b) => b.scale - a.scale || distance(a) - distance(b))[0];
}

/** How far the middle of a box lies from the middle of the canvas, in whole pixels. */
const offCentre = (box: ScreenBox, viewport: Viewport): ScreenPoint => ({
  left: Math.round(box.left + (box.width - viewport.width) / 2),
  top: Math.round(box.top + (box.height - viewport.height) / 2),
});

/** Shows an area as large as it can be with no control over it, and in the middle if that is clear. */
export function fitted(area: Rect, viewport: Viewport): Camera {
  const { lattice, covers = [], cellSize, largestCell = MAX_FITTED_SCALE } = viewport;
  if (cellSize) return centredCamera(area, cellSize);
  const margin = Math.min(viewport.width, viewport.height) * 0.06;
  const { width, height } = extentOf(area, lattice);
  const largest = Math.min(
    (viewport.width - margin) / width,
    (viewport.height - margin) / height,
    largestCell,
  );
  const centred = centredCamera(area, evenScale(largest));
  if (covers.length === 0) return centred;

  const cameras = clearBoxes(viewport.width, viewport.height, covers).map((box) => {
    const scale = evenScale(Math.min(largest, box.width / width, box.height / height));
    const { left, top } = offCentre(box, viewport);
    const shift = (offset: number, spare: number) => (2 * Math.abs(offset) <= spare ? 0 : offset);
    const [right, down] = [shift(left, box.width - width * scale), shift(top, box.height - height * scale)];
    return panned({ ...centred, scale }, right, down, lattice);
  });
  const best = bestOf(cameras, { camera: centred, viewport });
  return best && best.scale >= centred.scale * LEAST_SHARE ? best : centred;
}

/** Whether a control floats over any of an area. */
export function isCovered(view: View, area: Rect): boolean {
  const { camera, viewport } = view;
  const extent = extentOf(area, viewport.lattice);
  const [width, height] = [extent.width * camera.scale, extent.height * camera.scale];
  const offset = offsetOf(view, centredCamera(area, camera.scale));
  const left = offset.left + (viewport.width - width) / 2;
  const top = offset.top + (viewport.height - height) / 2;
  return viewport.covers?.some((cover) => boxesOverlap(cover, { left, top, width, height })) ?? false;
}

/** The least pan that brings the middle of an area within `reach` of the centre, as a share of the viewport. */
function approaching({ camera, viewport }: View, area: Rect, reach: number): Camera {
  if (!isSquare(viewport)) {
    const target = centredCamera(area, camera.scale);
    const { left, top } = offsetOf({ camera, viewport }, target);
    const within = (offset: number, pixels: number) =>
      Math.max(-pixels * reach, Math.min(pixels * reach, offset));
    const [right, down] = [within(left, viewport.width), within(top, viewport.height)];
    return right === left && down === top ? camera : panned(target, right, down, viewport.lattice);
  }
  const clamp = (centre: bigint, target: bigint, pixels: number) => {
    const slack = toUnits(pixels * reach, camera.scale);
    return greater(target - slack, lesser(target + slack, centre));
  };
  return {
    x: clamp(camera.x, middle(area.x, area.width), viewport.width),
    y: clamp(camera.y, middle(area.y, area.height), viewport.height),
    scale: camera.scale,
  };
}

const sizeOf = ({ width, height }: ScreenBox) => width * height;

/** The part of a view that lies within a box, as a view of its own. */
function viewWithin(box: ScreenBox, { camera, viewport }: View): View {
  const { left, top } = offCentre(box, viewport);
  const { lattice } = viewport;
  return {
    camera: panned(camera, -left, -top, lattice),
    viewport: { width: box.width, height: box.height, lattice },
  };
}

/** The largest part of a view that no control floats over. */
export function clearView(view: View): View {
  const { width, height, covers = [] } = view.viewport;
  const [largest] = clearBoxes(width, height, covers).sort((a, b) => sizeOf(b) - sizeOf(a));
  return largest && covers.length > 0 ? viewWithin(largest, view) : view;
}

function followingWithin(box: ScreenBox, { camera, viewport }: View, bounds: Rect): Camera {
  const { width, height } = extentOf(bounds, viewport.lattice);
  const scale = Math.min(camera.scale, 0.8 * Math.min(box.width / width, box.height / height));
  const moved = approaching(viewWithin(box, { camera: { ...camera, scale }, viewport }), bounds, 0.07);
  const { left, top } = offCentre(box, viewport);
  return panned(moved, left, top, viewport.lattice);
}

/** Keeps a pattern in sight and near the centre. It never zooms in, so an oscillator does not make it pump. */
export function following(view: View, bounds: Rect): Camera {
  const { width, height, covers = [] } = view.viewport;
  const boxes = covers.length > 0 ? clearBoxes(width, height, covers) : [];
  // A small ship would otherwise be left in some nook between two controls.
  const least = Math.max(LEAST_SHARE ** 2 * width * height, 0.7 * Math.max(...boxes.map(sizeOf)));
  const cameras = boxes
    .filter((box) => sizeOf(box) >= least)
    .map((box) => followingWithin(box, view, bounds));
  return bestOf(cameras, view) ?? followingWithin({ left: 0, top: 0, width, height }, view, bounds);
}

/** Brings a cell into sight. */
export const revealing = (view: View, cell: Point): Camera =>
  approaching(view, rect(cell.x, cell.y, 1, 1), 0.47);

/** Moves the camera by whole cells. */
export const shifted = (camera: Camera, by: Point): Camera => ({
  x: camera.x + (by.x << FRACTION_BITS),
  y: camera.y + (by.y << FRACTION_BITS),
  scale: camera.scale,
});

/** Moves the camera by cells and parts of a cell. */
export const nudged = ({ x, y, scale }: Camera, right: number, down: number): Camera => ({
  x: x + BigInt(Math.round(right * UNITS_PER_CELL)),
  y: y + BigInt(Math.round(down * UNITS_PER_CELL)),
  scale,
});

/** Like `onScreen`, for a place that may lie between the corners of cells. */
export function placeOnScreen(view: View, x: number | bigint, y: number | bigint): ScreenPoint {
  const whole = (at: number | bigint) => (typeof at === 'bigint' ? at : BigInt(Math.trunc(at)));
  const part = (at: number | bigint) => (typeof at === 'bigint' ? 0 : at % 1);
  return onScreen({ ...view, camera: nudged(view.camera, -part(x), -part(y)) }, { x: whole(x), y: whole(y) });
}
