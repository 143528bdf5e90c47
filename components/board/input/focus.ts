import type { LifeStore } from '../../../hooks/store/index.ts';

/** Gives the keys back to the canvas after a button or a list on the board has taken the focus from it. */
export function returnFocus(canvas: HTMLCanvasElement, store: LifeStore, signal: AbortSignal): void {
  const board = canvas.parentElement!;
  const focus = () => canvas.focus({ preventScroll: true });
  let isByPointer = false;

  /** While a pattern hovers, letters, arrows and Enter are meant for it, unless the user has tabbed away. */
  function returnToPattern(control: Element | null) {
    const isInBar = control && !control.closest('dialog, [role=dialog]');
    if (isInBar && isByPointer && store.getState().floating) focus();
  }

  function onClick({ target }: Event) {
    const button = (target as Element).closest('button');
    returnToPattern(button);
    // A button may vanish once it is pressed, and the focus would be lost with it.
    requestAnimationFrame(() => {
      const { activeElement, body } = canvas.ownerDocument;
      if (button && !button.isConnected && activeElement === body) focus();
    });
  }

  board.addEventListener('pointerdown', () => (isByPointer = true), { signal });
  board.addEventListener('keydown', ({ key }) => (isByPointer &&= key !== 'Tab'), { signal });
  board.addEventListener('click', onClick, { signal });
  board.addEventListener('change', ({ target }) => returnToPattern((target as Element).closest('select')), {
    signal,
  });
}
