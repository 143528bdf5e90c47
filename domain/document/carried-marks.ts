// The marks of a shape in hand. They are moved once, when it is put down, so that turning or stepping back restores them.
import { contains, point, type Point, type Rect, type SmallPoint } from '../cells/geometry.ts';
import type { AnyTurn } from '../cells/tree/turn.ts';
import { orientationOf, type Orientation } from '../rules/orientations.ts';
import type { Lattice } from '../rules/rule.ts';
import { MAX_MARKS } from '../view/direction/checks.ts';
import type { ScriptMark } from '../view/direction/direction.ts';
import { PLANE } from '../world/topology.ts';
import { occupiedBox, type World } from '../world/world.ts';
import type { BoardDocument } from './document.ts';
import { markAfter, movedMark, restarted } from './moving.ts';

export interface CarriedMarks {
  /** As they were picked up. */
  readonly marks: readonly ScriptMark[];
  /** A cell of theirs is now at its orientation plus the offset, counted from the shape's corner. */
  readonly orientation: Orientation;
  readonly offset: SmallPoint;
  /** How far the shape has been stepped. */
  readonly generations: bigint;
  /** For a selection: the board's other marks. */
  readonly beneath?: readonly ScriptMark[];
}

const plus = (a: SmallPoint, b: Point): SmallPoint => ({ x: a.x + Number(b.x), y: a.y + Number(b.y) });

const carried = (marks: readonly ScriptMark[], { x, y }: Point): CarriedMarks => ({
  marks,
  orientation: (cell) => cell,
  offset: { x: -Number(x), y: -Number(y) },
  generations: 0n,
});

/** Those of a pattern that is placed on another board. */
export function marksOfPattern(doc: BoardDocument): CarriedMarks | undefined {
  const marks = restarted(doc, doc.start).marks?.filter(({ isCaption }) => !isCaption);
  const box = marks?.length && occupiedBox(doc.start);
  return box ? carried(marks, box) : undefined;
}

/** The cells that a mark is about. */
function cellsOf(mark: ScriptMark): SmallPoint[] {
  if (mark.kind === 'arrow') return [{ x: mark.toX, y: mark.toY }];
  if (mark.kind === 'label') return [mark];
  return [0, mark.width - 1].flatMap((x) =>
    [0, mark.height - 1].map((y) => ({ x: mark.x + x, y: mark.y + y })),
  );
}

/** Those in a selection or touching it. Labels often stand well clear of the cells, so with all the cells go all the marks. */
export function marksOfSelection(
  { marks = [] }: BoardDocument,
  area: Rect,
  rest: World,
): CarriedMarks | undefined {
  if (marks.length === 0) return undefined;
  const takesAll = !occupiedBox(rest);
  const reach = { x: area.x - 1n, y: area.y - 1n, width: area.width + 2n, height: area.height + 2n };
  const isWithin = ({ x, y }: SmallPoint) => contains(reach, point(Math.round(x), Math.round(y)));
  const goes = (mark: ScriptMark) => !mark.isCaption && (takesAll || cellsOf(mark).every(isWithin));
  return { ...carried(marks.filter(goes), area), beneath: marks.filter((mark) => !goes(mark)) };
}

/** For a shape that stays in place while its corner moves, and perhaps is stepped. */
export const withCornerMoved = (marks: CarriedMarks, from: Point, to: Point, steps = 0n): CarriedMarks => ({
  ...marks,
  offset: plus(marks.offset, { x: from.x - to.x, y: from.y - to.y }),
  generations: marks.generations + steps,
});

/** For a shape that was turned with its corner at `from`, and then has it at `to`. */
export function turnedMarks(
  marks: CarriedMarks,
  lattice: Lattice,
  turn: AnyTurn,
  { from, to }: { from: Point; to: Point },
): CarriedMarks {
  const turned = orientationOf(lattice, turn);
  const shift = plus(marks.offset, from);
  const orientation: Orientation = (cell) => {
    const { x, y } = marks.orientation(cell);
    return turned({ x: x + shift.x, y: y + shift.y });
  };
  return { ...marks, orientation, offset: { x: -Number(to.x), y: -Number(to.y) } };
}

/** Neighbouring triangles turn in different ways, so a direction is measured between cells that are two apart. */
function turnedDirection(orientation: Orientation, { x, y }: SmallPoint): SmallPoint {
  const zero = orientation({ x: 0, y: 0 });
  const [right, down] = [orientation({ x: 2, y: 0 }), orientation({ x: 0, y: 2 })];
  const along = (axis: 'x' | 'y') => (x * (right[axis] - zero[axis]) + y * (down[axis] - zero[axis])) / 2;
  // Adding 0 makes −0 plain.
  return { x: along('x') + 0, y: along('y') + 0 };
}

function orientedMark(mark: ScriptMark, orientation: Orientation): ScriptMark {
  const place = ({ x, y }: SmallPoint) => {
    const cell = { x: Math.floor(x), y: Math.floor(y) };
    const [whole, part] = [orientation(cell), turnedDirection(orientation, { x: x - cell.x, y: y - cell.y })];
    return { x: whole.x + part.x, y: whole.y + part.y };
  };
  const { velocity } = mark;
  const way = velocity && turnedDirection(orientation, { x: velocity.dx, y: velocity.dy });
  const moved = { ...place(mark), ...(way && { velocity: { ...velocity, dx: way.x, dy: way.y } }) };
  if (mark.kind === 'label') return { ...mark, ...moved };
  const cells = cellsOf(mark).map(place);
  if (mark.kind === 'arrow') return { ...mark, ...moved, toX: cells[0]!.x, toY: cells[0]!.y };
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const sideOf = (ends: number[], first: number) => Math.round(Math.max(...ends) - first) + 1;
  return { ...mark, ...moved, x, y, width: sideOf(xs, x), height: sideOf(ys, y) };
}

/** The document with the marks of a shape whose corner has been put down at a place. */
export function withMarksPutDown(doc: BoardDocument, inHand: CarriedMarks, corner: Point): BoardDocument {
  const { marks, orientation, offset, generations, beneath = doc.marks ?? [] } = inHand;
  const added = marks
    .flatMap((mark) => markAfter(mark, generations, PLANE))
    .flatMap((mark) => movedMark(orientedMark(mark, orientation), plus(offset, corner)));
  return { ...doc, marks: [...beneath, ...added].slice(0, MAX_MARKS) };
}
