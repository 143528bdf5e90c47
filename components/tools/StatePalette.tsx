import { lazy } from 'react';
import { useLife } from '../../hooks/react/index.ts';
import type { Tool } from '../../hooks/store/index.ts';
import { canDraw } from '../board/gestures.ts';
import { Deferred } from '../ui/Deferred.tsx';

const StateChoices = lazy(() => import('./StateChoices.tsx'));

const DRAWING_TOOLS: readonly Tool[] = ['draw', 'line', 'rectangle'];

/** The states to draw with. It appears only while there is a choice, and something can be drawn. */
export function StatePalette({ onFailure }: { onFailure: () => void }) {
  const wanted = useLife(
    (state) =>
      state.world.rule.states > 2 && DRAWING_TOOLS.includes(state.tool) && canDraw(state) && !state.floating,
  );
  if (!wanted) return null;
  return (
    <Deferred onFailure={onFailure}>
      <StateChoices />
    </Deferred>
  );
}
