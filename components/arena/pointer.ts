import { ZERO, type Vector } from '../../domain/arena/index.ts';
import { pointerPosition } from '../canvas/size.ts';

/** A mouse steers wherever it is; a finger steers while it is held. */
export function listenToPointer(canvas: HTMLCanvasElement, signal: AbortSignal) {
  let offset: Vector | null = null;
  let finger: number | null = null;

  function follow(event: PointerEvent) {
    if (event.pointerType !== 'mouse' && event.pointerId !== finger) return;
    const { left, top } = pointerPosition(canvas, event);
    offset = { x: left - canvas.clientWidth / 2, y: top - canvas.clientHeight / 2 };
  }
  function press(event: PointerEvent) {
    if (event.pointerType !== 'mouse') finger ??= event.pointerId;
    follow(event);
  }
  function lift(event: PointerEvent) {
    if (event.pointerId !== finger) return;
    finger = null;
    offset = ZERO;
  }

  canvas.addEventListener('pointerdown', press, { signal });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  // On the window, so that steering carries on over the leaderboard and the header.
  addEventListener('pointermove', follow, { signal });
  addEventListener('pointerup', lift, { signal });
  addEventListener('pointercancel', lift, { signal });

  return {
    /** From the middle of the canvas, in CSS pixels; null while the keys have taken over. */
    offset: () => offset,
    forget: () => void (offset = null),
  };
}
