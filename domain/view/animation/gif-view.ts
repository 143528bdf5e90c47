import { encloses, intersection, padded, rect, union, type Rect } from '../../cells/geometry.ts';
import { boardArea, type World } from '../../world/world.ts';
import { centredCamera, extentOf, visibleArea, type View } from '../camera.ts';
import type { ScriptMark } from '../direction/direction.ts';

/**
 * In pixels. Letters do not shrink with the cells, so a picture with marks is larger, and its cells are scaled up to
 * fill it.
 */
const LONGEST_SIDE = { plain: 640, marked: 900 };
const LARGEST_CELL = 32;
/** Room round the marks for their texts. */
const TEXT_ROOM = 48;

function areaOfMark(mark: ScriptMark): Rect {
  const cell = (x: number, y: number) => rect(Math.floor(x), Math.floor(y), 1, 1);
  const corner = cell(mark.x, mark.y);
  if (mark.kind === 'arrow') return union(corner, cell(mark.toX, mark.toY));
  return mark.kind === 'box' ? rect(corner.x, corner.y, mark.width, mark.height) : corner;
}

/** The cells in sight, without the empty margin round a finite board and the marks beside it. */
function areaToShow(view: View, world: World, marks: readonly ScriptMark[]): Rect {
  const [board, inSight] = [boardArea(world), visibleArea(view)];
  if (!board) return inSight;
  const shown = intersection(board, inSight) ?? board;
  const room = BigInt(Math.ceil(TEXT_ROOM / view.camera.scale));
  return marks.reduce((area, mark) => {
    const place = !mark.isCaption && intersection(areaOfMark(mark), inSight);
    return place ? union(area, padded(place, room)) : area;
  }, shown);
}

/** What a GIF of a view shows, and how large. Square cells have a whole number of pixels where they can. */
export function gifView(view: View, world: World, marks: readonly ScriptMark[]): View {
  const { camera, viewport } = view;
  const { lattice = 'square' } = viewport;
  const area = areaToShow(view, world, marks);
  const extent = extentOf(area, lattice);
  // Hexagons and triangles reach past their rows, and on the plane they fill the window and no rectangle of cells.
  const board = boardArea(world);
  const isWindow = lattice !== 'square' && !(board && encloses(visibleArea(view), board));
  const rim = lattice === 'square' ? 0 : 1;
  const [width, height] = isWindow
    ? [viewport.width / camera.scale, viewport.height / camera.scale]
    : [extent.width + rim, extent.height + rim];
  const longest = Math.max(width, height);
  const exact =
    marks.length > 0
      ? Math.min(Math.max(camera.scale, LARGEST_CELL), LONGEST_SIDE.marked / longest)
      : Math.min(camera.scale, LONGEST_SIDE.plain / longest);
  const scale = exact >= 1 && lattice === 'square' ? Math.floor(exact) : exact;
  const pixels = (cells: number) => Math.max(1, Math.round(cells * scale));
  return {
    camera: isWindow ? { ...camera, scale } : centredCamera(area, scale),
    viewport: { width: pixels(width), height: pixels(height), lattice },
  };
}
