import { greater, lesser, magnitude, rect, type Rect } from '../../domain/cells/index.ts';
import type { Sighting } from '../../domain/search/index.ts';
import type { Direction } from '../../domain/view/index.ts';
import { boundingBox, type World } from '../../domain/world/index.ts';

const MOST_MARKS = 24;
const MARK_MARGIN = 1n;
const VIEW_MARGIN = 12n;

const distance = ({ x, y }: Rect) => magnitude(x) + magnitude(y);

function around(a: Rect, b: Rect): Rect {
  const [x, y] = [lesser(a.x, b.x), lesser(a.y, b.y)];
  return rect(x, y, greater(a.x + a.width, b.x + b.width) - x, greater(a.y + a.height, b.y + b.height) - y);
}

const padded = ({ x, y, width, height }: Rect, margin: bigint) => ({
  x: Number(x - margin),
  y: Number(y - margin),
  width: Number(width + 2n * margin),
  height: Number(height + 2n * margin),
});

/** Boxes the places where an object will be, frames the soup with the nearest, and stops when the object is there. */
export function directionTo({ places, generation }: Sighting, soup: World, label: string): Direction {
  const marked = places.toSorted((a, b) => Number(distance(a) - distance(b))).slice(0, MOST_MARKS);
  const [nearest] = marked;
  if (!nearest) return {};
  return {
    view: padded(around(nearest, boundingBox(soup) ?? nearest), VIEW_MARGIN),
    loop: generation > 0n ? { stop: Number(generation) } : undefined,
    marks: marked.map((place) => ({
      kind: 'box',
      ...padded(place, MARK_MARGIN),
      ...(place === nearest && { text: label }),
    })),
  };
}
