import { greater, lesser } from '../../cells/arithmetic.ts';
import { encloses, ORIGIN, point, rect, type Point, type Rect } from '../../cells/geometry.ts';
import { treeBounds } from '../../cells/tree/measure.ts';
import type { Quadtree } from '../../cells/tree/quadtree.ts';
import { translated, withStates } from '../../cells/tree/transform.ts';
import { msg } from '../../text/message.ts';
import { boardArea, checkBoardSize, worldOfTree, type World } from '../../world/world.ts';
import { parseGeneration } from '../../world/generation.ts';
import { requireOnStrip, shiftOntoStrip, stripOf, type Strip } from '../../world/edges/strip.ts';
import type { Input } from './input.ts';
import { settingOf, type Setting } from './setting.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What a reader found. */
export interface ReadCells {
  readonly tree: Quadtree;
  /** Given by readers of many states, which need it first. The others give a two-state tree. */
  readonly setting?: Setting;
  /** The size that the file states or draws, with the tree's origin at its top-left corner. */
  readonly frame?: Size;
  /** Whether the coordinates are Golly's, whose origin is the middle of a bounded grid. */
  readonly positioned?: boolean;
}

const middleOf = ({ width, height }: Size) => point(width >> 1, height >> 1);

/** How far to move the cells to put them on a board, before any check that they are on it. */
function offsetOnto(
  board: Size,
  bounds: Rect,
  { frame, positioned }: ReadCells,
  { declared }: Setting,
): Point {
  const isBoard = (size?: Size) => size?.width === board.width && size.height === board.height;
  const middle = middleOf(board);
  if (declared.kind !== 'plane' && isBoard(declared)) {
    if (positioned) return middle;
    if (frame) {
      const fits =
        frame.width > 0 && frame.height > 0 && frame.width <= board.width && frame.height <= board.height;
      const corner = middleOf(fits ? frame : board);
      return { x: middle.x - corner.x, y: middle.y - corner.y };
    }
  }
  if (!positioned && isBoard(frame)) return ORIGIN;
  return {
    x: (BigInt(board.width) - bounds.width) / 2n - bounds.x,
    y: (BigInt(board.height) - bounds.height) / 2n - bounds.y,
  };
}

/** Golly drops cells that lie off a bounded grid. Here none is lost: the pattern is moved on, or refused. */
function keptOn(board: Rect, bounds: Rect, offset: Point, input: Input): Point {
  if (bounds.width > board.width || bounds.height > board.height) {
    input.refuse(
      msg(
        'The pattern is {size} and does not fit on the {board} board. Enlarge the board or use the plane.',
        {
          size: `${bounds.width}×${bounds.height}`,
          board: `${board.width}×${board.height}`,
        },
      ),
    );
  }
  if (encloses(board, rect(bounds.x + offset.x, bounds.y + offset.y, bounds.width, bounds.height)))
    return offset;
  input.notice(msg('The pattern crossed the edge of its board, so it was moved onto it.'));
  return {
    x: greater(-bounds.x, lesser(offset.x, board.width - bounds.width - bounds.x)),
    y: greater(-bounds.y, lesser(offset.y, board.height - bounds.height - bounds.y)),
  };
}

/** As in Golly, cells without a position are centred by the size that the file states. */
function placedOnStrip(
  strip: Strip,
  tree: Quadtree,
  { frame, positioned }: ReadCells,
  input: Input,
): Quadtree {
  let placed = tree;
  if (frame && !positioned) {
    const within = (side: 'width' | 'height') => frame[side] > 0 && frame[side] <= (strip[side] || Infinity);
    const { width, height } = within('width') && within('height') ? frame : strip;
    placed = translated(tree, point(-Math.floor(width / 2), -Math.floor(height / 2)));
  }
  const bounds = treeBounds(placed);
  const shift = bounds && shiftOntoStrip(strip, bounds);
  if (!shift?.x && !shift?.y) return placed;
  if (frame || positioned)
    input.notice(msg('The pattern crossed the edge of its board, so it was moved onto it.'));
  return translated(placed, shift);
}

/** Puts a reader's cells under their rule, on their board, at their generation. */
export function assemble(input: Input, cells: ReadCells): World {
  const { generation, rule } = input.notes;
  const setting = cells.setting ?? settingOf(input);
  const topology = input.options.topology ?? setting.declared;
  const ruleAt = input.options.rule ? undefined : rule?.at;
  input.within(ruleAt, () => checkBoardSize(setting.rule, topology));
  let tree = cells.setting ? cells.tree : withStates(cells.tree, setting.rule.states);
  const bounds = topology.kind !== 'plane' && treeBounds(tree);
  if (bounds) {
    const offset = offsetOnto(topology, bounds, cells, setting);
    tree = translated(tree, keptOn(boardArea({ topology })!, bounds, offset, input));
  }
  const strip = stripOf(topology);
  if (strip) tree = requireOnStrip(topology, placedOnStrip(strip, tree, cells, input));
  const world = input.within(ruleAt, () => worldOfTree(setting.rule, topology, tree));
  if (!generation) return world;
  return {
    ...world,
    generation: input.within(generation.at, () => parseGeneration(generation.text.slice(0, 999))),
  };
}
