import { reserveDraft } from '../../../domain/cells/index.ts';
import { isPlane } from '../../../domain/world/index.ts';
import type { LifeStore } from '../../../hooks/store/index.ts';
import { isHeavy } from '../../../hooks/workers/index.ts';

/** Long enough for the last edit to be painted first. */
const DELAY_MS = 50;

/** An edit copies the board. For a heavy one, the memory for the next copy is got ready in a task of its own. */
export function reserveDrafts(store: LifeStore, signal: AbortSignal): void {
  const reserve = () => {
    const world = store.getState().doc.start;
    reserveDraft(!isPlane(world) && isHeavy(world) ? world.grid.words.length : 0);
  };
  const unsubscribe = store.subscribe(({ doc: { start } }, before) => {
    if (start !== before.doc.start && (isHeavy(start) || isHeavy(before.doc.start)))
      setTimeout(reserve, DELAY_MS);
  });
  signal.addEventListener('abort', unsubscribe);
}
