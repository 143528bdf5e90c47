import { lazy } from 'react';
import { useLife } from '../../hooks/react/index.ts';
import { Deferred } from '../ui/Deferred.tsx';

const PlacementBar = lazy(() => import('./PlacementBar.tsx'));

/** If the bar cannot be fetched, the shape can still be placed by pointer or keyboard. */
const doWithout = () => {};

/** Shows its bar while a pattern hovers; a selection that is being moved has none. */
export function Placement() {
  const floating = useLife((state) => state.floating);
  if (!floating || floating.beneath) return null;
  return (
    <Deferred onFailure={doWithout}>
      <PlacementBar floating={floating} />
    </Deferred>
  );
}
