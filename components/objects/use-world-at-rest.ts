import { useState } from 'react';
import type { World } from '../../domain/world/index.ts';
import { useLife, useLifeStore } from '../../hooks/react/index.ts';

/** The world as it last stood still. Playback, a jump and the replay of an explanation leave it as it was. */
export function useWorldAtRest(): World {
  const store = useLifeStore();
  const atRest = useLife(({ running, jump, explanations, world }) =>
    running || jump || explanations.some(({ pickedOut }) => pickedOut) ? null : world,
  );
  const [world, setWorld] = useState(() => store.getState().world);
  if (atRest && atRest !== world) setWorld(atRest);
  return world;
}
