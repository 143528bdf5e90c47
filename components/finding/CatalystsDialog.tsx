import { useCallback, useState } from 'react';
import { CATALYST_LIMITS, type Catalyst } from '../../domain/find/index.ts';
import { isPlane } from '../../domain/world/index.ts';
import { useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { addToSelection } from '../../hooks/store/index.ts';
import { findingWorker } from '../../hooks/workers/index.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { OutcomeCard } from '../workbench/OutcomeCard.tsx';
import { OutcomeGrid, OutcomeSelect } from '../workbench/OutcomeGrid.tsx';
import { filtersFor, objectCount } from '../workbench/outcomes.ts';
import { onPlane, Status } from './dialog-parts.tsx';
import { useJob, type Job } from './use-job.ts';

interface Found {
  readonly done: number;
  readonly catalysts: readonly Catalyst[];
}

const bestFirst = (a: Catalyst, b: Catalyst) =>
  Number(b.lasts) - Number(a.lasts) || objectCount(a) - objectCount(b);

/** The still lifes that catalyse the selected cells. Choosing one puts it on the board. */
export default function CatalystsDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const store = useLifeStore();
  const [{ world, selection: area }] = useState(store.getState);
  const [wanted, setWanted] = useState('all');
  const job = useCallback<Job<Found>>(
    async ({ signal, onProgress }) => {
      let found: Found = { done: 0, catalysts: [] };
      const end = await findingWorker.run(
        'catalysts',
        { world, area: area! },
        {
          signal,
          onProgress({ done, from, batch }) {
            found = { done, catalysts: [...found.catalysts.slice(0, from), ...batch] };
            onProgress(found);
          },
        },
      );
      return end.ok ? { ok: true, value: found } : end;
    },
    [world, area],
  );
  const { state: { done, catalysts } = { done: 0, catalysts: [] }, ...standing } = useJob(job);
  const filters = filtersFor(t, catalysts).filter(
    ({ value, matches }) => value === 'all' || matches.length > 0,
  );
  const filter = filters.find(({ value }) => value === wanted) ?? filters[0]!;

  // Not before the end, or cards would move under the pointer.
  const listed = standing.isOver ? filter.matches.toSorted(bestFirst) : filter.matches;

  const choose = useCallback(
    ({ cells }: Catalyst) => {
      addToSelection(store, cells, onPlane(world));
      onClose();
    },
    [store, world, onClose],
  );

  function summary() {
    const count = catalysts.length;
    if (!standing.isOver) return t('{count} so far…', { count });
    return count === 0
      ? t(
          'No small still life that these cells reach within {limit} generations changes their course and recovers.',
          { limit: CATALYST_LIMITS.touch },
        )
      : t(
          '{count} {count|catalyst|catalysts}, each with what it and the selected cells leave. Choose one to place it.',
          { count },
        );
  }

  return (
    <Dialog wide title={t('Find a catalyst')} onClose={onClose}>
      <Status {...standing} done={done}>
        {summary()} {!isPlane(world) && catalysts.length > 0 && t('The board will become an open plane.')}
      </Status>
      {catalysts.length > 0 && (
        <>
          <OutcomeSelect filters={filters} value={filter.value} onChange={setWanted} />
          <OutcomeGrid label={t('Catalysts')}>
            {listed.map((catalyst) => {
              const { name, touched, recovered } = catalyst;
              return (
                <OutcomeCard
                  key={catalysts.indexOf(catalyst)}
                  outcome={catalyst}
                  meeting={touched}
                  caption={
                    catalyst.lasts
                      ? t('{name}, whole again at generation {recovered}', { name, recovered })
                      : t('{name}, whole again at generation {recovered} but lost later', {
                          name,
                          recovered,
                        })
                  }
                  onChoose={choose}
                />
              );
            })}
          </OutcomeGrid>
        </>
      )}
    </Dialog>
  );
}
