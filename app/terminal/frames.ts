import type { World } from '../../components/index.ts';
import {
  ALIVE,
  emptyGrid,
  gridState,
  paintTree,
  rect,
  translated,
  union,
  type Grid,
  type Rect,
} from '../../domain/cells/index.ts';
import { boundingBox, isPlane, MAX_BOARD_SIDE, type PlaneWorld } from '../../domain/world/index.ts';
import { grouped, UsageError } from './output.ts';

/** Rows of 0 and 1, then an empty line. */
function textOf(grid: Grid): Uint8Array {
  const { width, height } = grid;
  const text = Buffer.alloc((width + 1) * height + 1, '\n');
  const zero = '0'.charCodeAt(0);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      text[y * (width + 1) + x] = zero + Number(gridState(grid, x, y) === ALIVE);
  }
  return text;
}

/** Draws successive generations. On the plane it shows every place where a cell has been, so that ships move. */
export function frameDrawer(): (world: World) => Uint8Array {
  let seen: Rect | undefined;
  const windowOnto = (world: PlaneWorld) => {
    const box = boundingBox(world) ?? seen ?? rect(0, 0, 1, 1);
    seen = union(seen ?? box, box);
    const { x, y, width, height } = seen;
    if (width > MAX_BOARD_SIDE || height > MAX_BOARD_SIDE) {
      throw new UsageError(
        `The pattern spans ${width} x ${height} cells, and the limit for printing is ${grouped(MAX_BOARD_SIDE)} a side. Use petri run.`,
      );
    }
    return paintTree(
      emptyGrid(Number(width), Number(height), world.tree.depth),
      translated(world.tree, { x: -x, y: -y }),
    );
  };
  return (world) => textOf(isPlane(world) ? windowOnto(world) : world.grid);
}
