import { lazy } from 'react';
import { useLife } from '../../hooks/react/index.ts';
import { Deferred } from '../ui/Deferred.tsx';

const PlacementBar = lazy(() => import('./PlacementBar.tsx'));

/** A bar for a pattern that hovers, but not for a selection that is being moved. Placing also works without it. */
export function Placement() {
  const floating = useLife((state) => state.floating);
  if (!floating || floating.beneath) return null;
  return (
    <Deferred>
      <PlacementBar floating={floating} />
    </Deferred>
  );
}
