import { useCallback, useState } from 'react';
import { describeParent, type ParentSearch } from '../../domain/find/index.ts';
import { population } from '../../domain/world/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { startFromParent } from '../../hooks/store/index.ts';
import { findingWorker } from '../../hooks/workers/index.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Checkbox, Segmented } from '../ui/fields.tsx';
import { BeforeAndAfter, Choice, Status } from './dialog-parts.tsx';
import { useJob, type Job } from './use-job.ts';

const DEPTHS = ['1', '2', '3', '4', '5', '6'];
/** Roughly how many live cells, times the generations, are answered while one waits. */
const QUICK_CELLS = 300n;

/** Looks for a pattern that becomes the board's start, and makes it the start. */
export default function ParentDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const store = useLifeStore();
  const world = useLife(({ doc }) => doc.start);
  const [generations, setGenerations] = useState(1);
  const [smallest, setSmallest] = useState(false);
  const job = useCallback<Job<ParentSearch>>(
    (options) => findingWorker.run('parent', { world, generations, smallest }, options),
    [world, generations, smallest],
  );
  const { state, ...standing } = useJob(job);
  const parent = state?.parent;

  function summary() {
    if (state && standing.isOver) return t(describeParent(state));
    if (state && parent) return `${t(describeParent(state))} ${t('Looking for a smaller one…')}`;
    if (population(world) * BigInt(generations) > QUICK_CELLS) {
      return t(
        'Looking for a parent. With so many cells or generations this may take hours, and there may be none. Cancel leaves the board as it is. A short word, one or two generations back, takes seconds.',
      );
    }
    return t('Looking for a parent. Each generation further back takes much longer.');
  }

  return (
    <Dialog
      title={t('Find a parent')}
      onClose={onClose}
      actions={
        <Choice onAccept={parent && (() => startFromParent(store, parent, generations))} onClose={onClose} />
      }
    >
      <BeforeAndAfter before={parent} after={world} />
      <Status {...standing}>{summary()}</Status>
      <Segmented
        label={t('Generations back')}
        value={String(generations)}
        options={DEPTHS.map((value) => ({ value, label: value }))}
        onChange={(value) => setGenerations(Number(value))}
      />
      <Checkbox label={t('As few cells as possible')} checked={smallest} onChange={setSmallest} />
    </Dialog>
  );
}
