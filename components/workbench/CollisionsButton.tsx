import { Crosshair } from 'lucide-react';
import { lazy, useState } from 'react';
import type { Aim } from '../../domain/fate/index.ts';
import { msg } from '../../domain/text/index.ts';
import { population } from '../../domain/world/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { aloneOnPlane, announce, shapeInHand } from '../../hooks/store/index.ts';
import { Button } from '../ui/Button.tsx';
import { Deferred } from '../ui/Deferred.tsx';
import { useMotion } from './use-motion.ts';

const CollisionsDialog = lazy(() => import('./CollisionsDialog.tsx'));

/** Appears for a ship, hovering or selected, that has something else on the board to hit. */
export function CollisionsButton() {
  const t = useTranslate();
  const store = useLifeStore();
  const isShip = useMotion() !== null;
  const hasTarget = useLife((state) => isShip && population(shapeInHand(state)?.beneath ?? state.world) > 0n);
  const [pair, setPair] = useState<Omit<Aim, 'everyDirection'>>();

  function open() {
    const state = store.getState();
    const held = shapeInHand(state)!;
    setPair({ ship: aloneOnPlane(held, state.world.rule), target: held.beneath ?? state.world });
  }

  function fail() {
    setPair(undefined);
    announce(store, msg('The collisions could not be loaded. Check the connection, and reload the page.'));
  }

  return (
    <>
      {hasTarget && (
        <Button small variant="quiet" icon={Crosshair} onClick={open}>
          {t('Try every collision')}
        </Button>
      )}
      {pair && (
        <Deferred onFailure={fail}>
          <CollisionsDialog {...pair} onClose={() => setPair(undefined)} />
        </Deferred>
      )}
    </>
  );
}
