import { greater, lesser, rect, type Point, type Rect } from '../cells/geometry.ts';

/** A position on the canvas, in CSS pixels. Its fields are named apart from a cell's, so the two cannot be mixed up. */
export interface ScreenPoint {
  readonly left: number;
  readonly top: number;
}

export interface Viewport {
  readonly width: number;
  readonly height: number;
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
const UNITS_PER_CELL = 2 ** Number(FRACTION_BITS);
const MAX_SCALE = 128;
const MIN_SCALE = 2 ** -900;
/** Fitting a tiny pattern stops here, to leave it some surroundings. */
const MAX_FITTED_SCALE = 32;

const toUnits = (pixels: number, scale: number) => BigInt(Math.round((pixels / scale) * UNITS_PER_CELL));
const toPixels = (units: bigint, scale: number) => (Number(units) / UNITS_PER_CELL) * scale;
const middle = (start: bigint, length: bigint) => (2n * start + length) << (FRACTION_BITS - 1n);

export const centreOf = ({ width, height }: Viewport): ScreenPoint => ({ left: width / 2, top: height / 2 });

export const cellUnder = ({ camera, viewport }: View, { left, top }: ScreenPoint): Point => ({
  x: (camera.x + toUnits(left - viewport.width / 2, camera.scale)) >> FRACTION_BITS,
  y: (camera.y + toUnits(top - viewport.height / 2, camera.scale)) >> FRACTION_BITS,
});

/** Where a cell's top-left corner appears. */
export const onScreen = ({ camera, viewport }: View, { x, y }: Point): ScreenPoint => ({
  left: viewport.width / 2 + toPixels((x << FRACTION_BITS) - camera.x, camera.scale),
  top: viewport.height / 2 + toPixels((y << FRACTION_BITS) - camera.y, camera.scale),
});

/** Every cell that is at least partly in sight. */
export function visibleArea(view: View): Rect {
  const first = cellUnder(view, { left: 0, top: 0 });
  const last = cellUnder(view, { left: view.viewport.width, top: view.viewport.height });
  return rect(first.x, first.y, last.x - first.x + 1n, last.y - first.y + 1n);
}

/** Drags the picture by so many pixels. */
export const panned = (camera: Camera, right: number, down: number): Camera => ({
  x: camera.x - toUnits(right, camera.scale),
  y: camera.y - toUnits(down, camera.scale),
  scale: camera.scale,
});

/** Zooms so that what is under `anchor` stays there. */
export function zoomed({ camera, viewport }: View, factor: number, anchor = centreOf(viewport)): Camera {
  const scale = Math.min(MAX_SCALE, Math.max(MIN_SCALE, camera.scale * factor));
  const [right, down] = [anchor.left - viewport.width / 2, anchor.top - viewport.height / 2];
  return panned({ ...panned(camera, -right, -down), scale }, right, down);
}

export const centredCamera = (area: Rect, scale: number): Camera => ({
  x: middle(area.x, area.width),
  y: middle(area.y, area.height),
  scale,
});

export function fitted(area: Rect, viewport: Viewport): Camera {
  const margin = Math.min(viewport.width, viewport.height) * 0.06;
  const exact = Math.min(
    (viewport.width - margin) / Number(area.width),
    (viewport.height - margin) / Number(area.height),
    MAX_FITTED_SCALE,
  );
  // Whole pixels keep all the cells the same size.
  return centredCamera(area, exact >= 4 ? Math.floor(exact) : Math.max(exact, MIN_SCALE));
}

/** The least pan that brings the middle of an area within `reach` of the centre, as a share of the viewport. */
function approaching({ camera, viewport }: View, area: Rect, reach: number): Camera {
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

/** Keeps a pattern in sight and near the centre. It never zooms in, so an oscillator does not make it pump. */
export function following({ camera, viewport }: View, bounds: Rect): Camera {
  const fits = 0.8 * Math.min(viewport.width / Number(bounds.width), viewport.height / Number(bounds.height));
  return approaching({ camera: { ...camera, scale: Math.min(camera.scale, fits) }, viewport }, bounds, 0.07);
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
