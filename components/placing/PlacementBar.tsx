import { lazy } from 'react';
import { problem } from '../../domain/text/index.ts';
import { useLife, useLifeStore } from '../../hooks/react/index.ts';
import { showProblem } from '../../hooks/store/index.ts';
import { Deferred, NOT_LOADED } from '../ui/Deferred.tsx';

/** Its buttons step a shape, so it brings the kernels. Most embedded boards never place one, and step in a worker. */
const PlacementForm = lazy(() => import('./PlacementForm.tsx'));

/** Appears while a pattern hovers. A selection that is being moved has its own bar. */
export function PlacementBar() {
  const store = useLifeStore();
  const floating = useLife((state) => state.floating);
  if (!floating || floating.beneath) return null;
  return (
    <Deferred onFailure={() => showProblem(store, problem(NOT_LOADED))}>
      <PlacementForm floating={floating} />
    </Deferred>
  );
}
