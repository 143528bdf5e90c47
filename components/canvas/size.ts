/** A canvas's size in CSS pixels, and how many device pixels each one holds. */
export interface CanvasSize {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** An element may have been moved to a frame or a window other than the one that runs this code. */
export const windowOf = (element: Element): typeof globalThis =>
  element.ownerDocument.defaultView ?? globalThis;

/**
 * Keeps a canvas's bitmap at one pixel per device pixel; its CSS size must not depend on the bitmap.
 * Resizing wipes it, so `resized` should repaint at once. Returns a function that stops watching.
 */
export function keepSharp(canvas: HTMLCanvasElement, resized: (surface: CanvasSize) => void): () => void {
  const view = windowOf(canvas);
  if (!view.ResizeObserver) return () => {};
  const observer = new view.ResizeObserver((entries) => {
    const { width, height } = entries.at(-1)!.contentRect;
    if (width === 0 || height === 0) return;
    canvas.width = Math.round(width * view.devicePixelRatio);
    canvas.height = Math.round(height * view.devicePixelRatio);
    resized({ width, height, pixelRatio: canvas.width / width });
  });
  try {
    // This box also changes when the window moves to a screen of another density.
    observer.observe(canvas, { box: 'device-pixel-content-box' });
  } catch {
    observer.observe(canvas);
  }
  return () => observer.disconnect();
}

/** A position on a canvas, in CSS pixels from its top-left corner. */
export function pointerPosition(element: HTMLElement, event: { clientX: number; clientY: number }) {
  const box = element.getBoundingClientRect();
  // A host may have scaled the element with a transform.
  const scale = box.width ? element.offsetWidth / box.width || 1 : 1;
  return { left: (event.clientX - box.left) * scale, top: (event.clientY - box.top) * scale };
}
