import { useMemo } from 'react';
import type { Cycle } from '../../domain/fate/index.ts';
import { useLife, useLifeStore } from '../../hooks/react/index.ts';
import { motionOf, shapeInHand } from '../../hooks/store/index.ts';

/** How the hovering shape or the selection travels; null unless it is a spaceship and the board is at rest. */
export function useMotion(): Cycle | null {
  const store = useLifeStore();
  const floating = useLife((state) => state.floating);
  const selection = useLife((state) => state.selection);
  const world = useLife((state) => (state.running && !state.floating ? null : state.world));
  return useMemo(() => {
    const held = world && shapeInHand({ ...store.getState(), world, floating, selection });
    return held && motionOf(held, world.rule);
  }, [store, world, floating, selection]);
}
