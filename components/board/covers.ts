import type { ScreenBox } from '../../domain/view/index.ts';
import { coverViewport, type LifeStore } from '../../hooks/store/index.ts';
import { pointerPosition, windowOf } from '../canvas/size.ts';

function boxOn(canvas: HTMLElement, cover: HTMLElement): ScreenBox {
  const { x, y } = cover.getBoundingClientRect();
  const { left, top } = pointerPosition(canvas, { clientX: x, clientY: y });
  return {
    left: Math.round(left),
    top: Math.round(top),
    width: cover.offsetWidth,
    height: cover.offsetHeight,
  };
}

/** Tells the store where the controls that are marked `COVERING` lie. Returns the function that stops watching. */
export function watchCovers(canvas: HTMLCanvasElement, store: LifeStore): () => void {
  const view = windowOf(canvas);
  if (!view.ResizeObserver) return () => {};
  const board = canvas.parentElement!;
  let covers: HTMLElement[] = [];
  let isFresh = true;
  let isPressed = false;

  const sizes = new view.ResizeObserver(() => {
    // The cells must not move under a stroke or a drag.
    if (isPressed || canvas.offsetWidth === 0) return;
    const boxes = covers.filter((cover) => cover.offsetWidth > 0).map((cover) => boxOn(canvas, cover));
    coverViewport(store, boxes, isFresh);
    isFresh = false;
  });

  /** An observer always reports once, after the next layout and before the picture is shown. */
  function measureSoon() {
    sizes.disconnect();
    for (const element of [canvas, ...covers]) sizes.observe(element);
  }
  function findCovers() {
    const found = [...board.querySelectorAll<HTMLElement>('.petri-cover')];
    if (found.length === covers.length && found.every((cover, i) => cover === covers[i])) return;
    covers = found;
    measureSoon();
  }
  function release() {
    if (isPressed) measureSoon();
    isPressed = false;
  }

  const children = new MutationObserver(findCovers);
  children.observe(board, { childList: true, subtree: true });
  const unsubscribe = store.subscribe(({ framed, viewport, world }, before) => {
    const isResized = viewport.width !== before.viewport.width || viewport.height !== before.viewport.height;
    if (!isResized && framed === before.framed && world.rule.states === before.world.rule.states) return;
    isFresh = true;
    // After a resize the observer is about to report in any case.
    if (!isResized) measureSoon();
  });
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  board.addEventListener('pointerdown', () => (isPressed = true), options);
  // A `select` that opens swallows `pointerup`, so its `change` counts as the release.
  for (const name of ['pointerup', 'pointercancel', 'change']) view.addEventListener(name, release, options);
  findCovers();
  measureSoon();
  return () => {
    listening.abort();
    unsubscribe();
    children.disconnect();
    sizes.disconnect();
  };
}
