import { useCallback, useMemo, useState } from 'react';
import type { StableSearch } from '../../domain/find/index.ts';
import { copyArea, PLANE, worldOfTree } from '../../domain/world/index.ts';
import { useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { addToSelection } from '../../hooks/store/index.ts';
import { findingWorker } from '../../hooks/workers/index.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { BeforeAndAfter, Choice, Status } from './dialog-parts.tsx';
import { useJob, type Job } from './use-job.ts';

/** Looks for cells that make the selected ones a still life, and adds them. */
export default function StableDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const store = useLifeStore();
  const [{ world, selection: area }] = useState(store.getState);
  const drawn = useMemo(() => worldOfTree(world.rule, PLANE, copyArea(world, area!)), [world, area]);
  const job = useCallback<Job<StableSearch>>(
    (options) => findingWorker.run('stable', { world, area: area! }, options),
    [world, area],
  );
  const { state, ...standing } = useJob(job);
  const added = state?.added;

  function summary() {
    if (added?.length === 0) return t('These cells are a still life already.');
    if (added) {
      const found = t('Adding {count} {count|cell|cells} makes a still life.', { count: added.length });
      return standing.isOver ? found : `${found} ${t('Looking for a smaller one…')}`;
    }
    if (!standing.isOver) return t('Looking for cells to add…');
    return state?.result === 'none'
      ? t(
          'No still life has these cells and stays within {margin} cells of them, clear of the rest of the board. Erase a crowded cell, and try again.',
          { margin: state.margin },
        )
      : t('The search ran out of memory. Select fewer cells.');
  }

  return (
    <Dialog
      title={t('Make it stable')}
      onClose={onClose}
      actions={
        <Choice onAccept={added?.length ? () => addToSelection(store, added) : undefined} onClose={onClose} />
      }
    >
      <BeforeAndAfter before={drawn} after={state?.stillLife} />
      <Status {...standing}>{summary()}</Status>
    </Dialog>
  );
}
