import { contains, type Cell, type Point } from '../../../domain/cells/index.ts';
import { cellUnder, type ScreenPoint } from '../../../domain/view/index.ts';
import { cellAt, usableArea } from '../../../domain/world/index.ts';
import type { LifeState, LifeStore } from '../../../hooks/store/index.ts';
import { pointerPosition } from '../../canvas/size.ts';

/** A press that strays less than this, in pixels, is a click. */
const CLICK_SLACK = 4;

export const distance = (a: ScreenPoint, b: ScreenPoint): number =>
  Math.hypot(a.left - b.left, a.top - b.top);

export const isClick = (from: ScreenPoint, to: ScreenPoint): boolean => distance(from, to) < CLICK_SLACK;

/** Undefined off the board, and while a pattern hovers, which takes the press. */
export function clickedCell({ world, floating }: LifeState, at: Point): Cell | undefined {
  const board = usableArea(world);
  return floating || (board && !contains(board, at)) ? undefined : cellAt(world, at.x, at.y);
}

/** Reports each click or tap, with the cell as it was when pressed. Call it before a tool listens, and changes that. */
export function listenToClicks(
  canvas: HTMLCanvasElement,
  store: LifeStore,
  clicked: (cell: Cell) => void,
  signal: AbortSignal,
): void {
  let press: { at: ScreenPoint; cell: Cell } | undefined;

  function down(event: PointerEvent) {
    const [state, at] = [store.getState(), pointerPosition(canvas, event)];
    const cell = event.isPrimary && event.button === 0 && clickedCell(state, cellUnder(state, at));
    press = cell ? { at, cell } : undefined;
  }
  function move(event: PointerEvent) {
    if (press && !isClick(press.at, pointerPosition(canvas, event))) press = undefined;
  }
  // Unlike `pointerup`, this comes after the tool has finished, and never after a touch that scrolled the page.
  function click() {
    if (press) clicked(press.cell);
    press = undefined;
  }

  canvas.addEventListener('pointerdown', down, { signal });
  canvas.addEventListener('pointermove', move, { signal });
  canvas.addEventListener('click', click, { signal });
}
