/** A button on the board may vanish once it is pressed. The canvas then takes the focus, which would be lost. */
export function catchLostFocus(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  function onClick({ target }: Event) {
    const button = (target as Element).closest('button');
    requestAnimationFrame(() => {
      const lost = button && !button.isConnected && document.activeElement === document.body;
      if (lost) canvas.focus({ preventScroll: true });
    });
  }
  canvas.parentElement?.addEventListener('click', onClick, { signal });
}
