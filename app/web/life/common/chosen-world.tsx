import { useState } from 'react';
import { hasDirection } from '../../../../domain/document/index.ts';
import { occupiedCount } from '../../../../domain/world/index.ts';
import { useFigure, useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import { isAtStart } from '../../../../hooks/store/index.ts';
import { Segmented } from '../../../../components/ui/index.ts';

/** The board as it was when a dialog opened, and the field that chooses between that generation and the start. */
export function useChosenWorld() {
  const t = useTranslate();
  const figure = useFigure(9);
  const store = useLifeStore();
  const [state] = useState(store.getState);
  const { doc, world } = state;
  // What is on screen, unless it has died out, or has direction, which counts from the start.
  const [which, setWhich] = useState<'start' | 'present'>(
    occupiedCount(world) > 0n && !hasDirection(doc) ? 'present' : 'start',
  );
  const field = !isAtStart(state) && (
    <Segmented
      label={t('Cells')}
      value={which}
      onChange={setWhich}
      options={[
        { value: 'start', label: t('At the start') },
        {
          value: 'present',
          label: t('At generation {generation}', { generation: figure(world.generation) }),
        },
      ]}
    />
  );
  return { doc, world: which === 'start' ? doc.start : world, field };
}
