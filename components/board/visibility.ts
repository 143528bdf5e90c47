import type { LifeStore } from '../../hooks/store/index.ts';
import { windowOf } from '../canvas/surface.ts';

/** For each store, whether each of its canvases is on screen. */
const onScreen = new WeakMap<LifeStore, Map<Element, boolean>>();

/** Lets playback wait while no canvas of the store can be seen. Returns the function that stops watching. */
export function watchVisibility(canvas: Element, store: LifeStore): () => void {
  const { IntersectionObserver } = windowOf(canvas);
  if (!IntersectionObserver) return () => {};
  const canvases = onScreen.get(store) ?? new Map<Element, boolean>();
  onScreen.set(store, canvases);
  const update = () =>
    store.setState({ offScreen: canvases.size > 0 && ![...canvases.values()].includes(true) });
  const observer = new IntersectionObserver((entries) => {
    canvases.set(canvas, entries.at(-1)!.isIntersecting);
    update();
  });
  observer.observe(canvas);
  return () => {
    observer.disconnect();
    canvases.delete(canvas);
    update();
  };
}
