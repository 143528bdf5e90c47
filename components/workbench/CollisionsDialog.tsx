import { useCallback, useMemo, useState } from 'react';
import type { Aim, Collision } from '../../domain/fate/index.ts';
import { symmetriesOf } from '../../domain/rules/index.ts';
import { isPlane } from '../../domain/world/index.ts';
import { useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { replaceCells } from '../../hooks/store/index.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { FieldError, Segmented } from '../ui/fields.tsx';
import { OutcomeCard } from './OutcomeCard.tsx';
import { OutcomeGrid, OutcomeSelect } from './OutcomeGrid.tsx';
import { filtersFor } from './outcomes.ts';
import { useCollisions } from './use-collisions.ts';

/** Every lane and timing in which a ship hits a target. Choosing one sets it up on the board. */
export default function CollisionsDialog({
  ship,
  target,
  onClose,
}: Omit<Aim, 'everyDirection'> & { onClose: () => void }) {
  const t = useTranslate();
  const store = useLifeStore();
  const canTurn = symmetriesOf(target.rule).length > 1;
  const [everyDirection, setEveryDirection] = useState(canTurn);
  const [wanted, setWanted] = useState('all');
  const aim = useMemo(() => ({ ship, target, everyDirection }), [ship, target, everyDirection]);
  const { collisions, end } = useCollisions(aim);
  const filters = filtersFor(t, collisions);
  const filter = filters.find(({ value }) => value === wanted) ?? filters[0]!;
  // It ends the placing or the selection, which takes the dialog away too.
  const choose = useCallback(({ setup }: Collision) => replaceCells(store, setup), [store]);

  function summary() {
    const count = collisions.length;
    if (!end) return t('{count} so far…', { count });
    if (count === 0) return t('The ship never meets the target. Turn it, and try again.');
    return everyDirection
      ? t('{count} distinct {count|collision|collisions}. Choose one to set it up.', { count })
      : t('{count} {count|collision|collisions}. Choose one to set it up.', { count });
  }

  return (
    <Dialog wide title={t('Try every collision')} onClose={onClose}>
      <div className="pt:grid pt:gap-3 pt:sm:grid-cols-2">
        {canTurn && (
          <Segmented
            label={t('Direction')}
            value={everyDirection ? 'every' : 'aimed'}
            options={[
              { value: 'every', label: t('From every side') },
              { value: 'aimed', label: t('As it is aimed') },
            ]}
            onChange={(value) => setEveryDirection(value === 'every')}
          />
        )}
        <OutcomeSelect filters={filters} value={filter.value} onChange={setWanted} />
      </div>
      {end?.ok === false ? (
        <FieldError>{t(end.error.text)}</FieldError>
      ) : (
        <p className="pt:text-[13px] pt:text-muted">
          <span role="status" aria-busy={!end}>
            {summary()}
          </span>{' '}
          {!isPlane(target) && t('The board will become an open plane.')}
        </p>
      )}
      <OutcomeGrid label={t('Collisions')}>
        {filter.matches.map((collision) => (
          <OutcomeCard
            key={collisions.indexOf(collision)}
            outcome={collision}
            meeting={collision.lastApart}
            caption={t('Lane {lane}, timing {timing}', { lane: collision.lane, timing: collision.timing })}
            onChoose={choose}
          />
        ))}
      </OutcomeGrid>
    </Dialog>
  );
}
