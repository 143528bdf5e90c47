// The first click of a double click may close a dialog or remove a row. The second would then land on whatever has
// taken its place, so it is dropped. Browsers count clicks too late for this: `pointerdown` has no count.
import type { MouseEvent as ReactMouseEvent, PointerEvent as ReactPointerEvent } from 'react';

const DOUBLE_CLICK_MS = 500;
/** How far the second press may stray from the first, in pixels. */
const STRAY = { mouse: 8, other: 24 };

interface Press {
  readonly event: PointerEvent;
  /** What was pressed, or null once the same thing would do something else. */
  readonly control: Element | null;
}

let first: Press | undefined;
let isDropping = false;

/** A button is the same when its icon changes, as Start's does. */
const controlOf = (element: Element | null) =>
  element?.closest('button, a, label, summary, [role=menuitem]') ?? element;

function landsOnSomethingNew(second: PointerEvent, target: Element): boolean {
  if (!first || controlOf(target) === first.control) return false;
  const { clientX, clientY, timeStamp, pointerType } = first.event;
  const strayed = Math.hypot(second.clientX - clientX, second.clientY - clientY);
  if (second.timeStamp - timeStamp > DOUBLE_CLICK_MS) return false;
  if (strayed > STRAY[pointerType === 'mouse' ? 'mouse' : 'other']) return false;
  // Two neighbours may be pressed in quick turn, so long as nothing has moved.
  const root = target.getRootNode() as Document | ShadowRoot;
  return controlOf(root.elementFromPoint(clientX, clientY)) !== first.control;
}

/** For a press that changes what its target does, as placing a pattern does to the canvas. */
export function dropSecondClick(event: PointerEvent): void {
  first = { event, control: null };
}

function drop(event: ReactMouseEvent) {
  if (!isDropping || !event.isTrusted) return;
  event.stopPropagation();
  // Preventing a press would hide its mouse events, and it is `mousedown` that opens a list or moves a slider.
  if (event.type !== 'pointerdown') event.preventDefault();
}

/** Props for the root of an interface. Roots may be nested. */
export const DOUBLE_CLICK_GUARD = {
  onPointerDownCapture(event: ReactPointerEvent) {
    const { nativeEvent: press, isTrusted, isPrimary } = event;
    if (!isTrusted || !isPrimary || press === first?.event) return;
    const target = event.target as Element;
    isDropping = landsOnSomethingNew(press, target);
    if (isDropping) drop(event);
    else first = { event: press, control: controlOf(target) };
  },
  onMouseDownCapture: drop,
  onPointerUpCapture: drop,
  // A click with no count comes from the keyboard or a program.
  onClickCapture: (event: ReactMouseEvent) => event.detail > 0 && drop(event),
};
