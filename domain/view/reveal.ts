import { magnitude } from '../cells/arithmetic.ts';
import { encloses, padded, union, type Rect } from '../cells/geometry.ts';
import { cellUnder, centredCamera, centreOf, fitted, visibleArea, type Camera, type View } from './camera.ts';

/** In pixels a cell. From further out, an object would be a speck. */
const SMALLEST_SCALE = 0.25;
/** In cells, so that an object and its mark do not touch the edge of the view. */
const MARGIN = 4n;

/** Centres on an area, and zooms out if it must. */
function centredOn({ camera, viewport }: View, area: Rect): Camera {
  const shown = padded(area, MARGIN);
  const whole = fitted(shown, viewport);
  return whole.scale <= camera.scale ? whole : centredCamera(shown, camera.scale);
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
