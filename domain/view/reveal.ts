import { encloses, greater, lesser, magnitude, rect, type Rect } from '../cells/geometry.ts';
import { cellUnder, centredCamera, centreOf, fitted, visibleArea, type Camera, type View } from './camera.ts';

/** In pixels a cell. From further out, an object would be a speck. */
const SMALLEST_SCALE = 0.25;
/** In cells, so that an object and its mark do not touch the edge of the view. */
const MARGIN = 4n;

function union(a: Rect, b: Rect): Rect {
  const [x, y] = [lesser(a.x, b.x), lesser(a.y, b.y)];
  return rect(x, y, greater(a.x + a.width, b.x + b.width) - x, greater(a.y + a.height, b.y + b.height) - y);
}

/** Centres on an area, and zooms out if it must. */
function centredOn({ camera, viewport }: View, { x, y, width, height }: Rect): Camera {
  const padded = rect(x - MARGIN, y - MARGIN, width + 2n * MARGIN, height + 2n * MARGIN);
  return centredCamera(padded, Math.min(camera.scale, fitted(padded, viewport).scale));
}

function nearestTo(view: View, areas: readonly Rect[]): Rect {
  const centre = cellUnder(view, centreOf(view.viewport));
  const distance = ({ x, y }: Rect) => magnitude(x - centre.x) + magnitude(y - centre.y);
  return areas.reduce((nearest, area) => (distance(area) < distance(nearest) ? area : nearest));
}

/** Shows all the areas, or the nearest if they lie too far apart. It is the view's own camera if that will do. */
export function cameraShowing(view: View, areas: readonly Rect[]): Camera {
  const visible = visibleArea(view);
  const isVisible = (area: Rect) => encloses(visible, area);
  if (areas.every(isVisible)) return view.camera;
  const showingAll = centredOn(view, areas.reduce(union));
  if (showingAll.scale >= Math.min(SMALLEST_SCALE, view.camera.scale)) return showingAll;
  return areas.some(isVisible) ? view.camera : centredOn(view, nearestTo(view, areas));
}
