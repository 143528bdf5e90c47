import { useState } from 'react';
import { attempt, type Problem } from '../../../../domain/text/index.ts';
import { checkView, type BoardView } from '../../../../domain/view/index.ts';
import { isPlane } from '../../../../domain/world/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import { shipVelocity } from '../../../../hooks/store/index.ts';
import { Button, Checkbox, FieldError, useClosePopover } from '../../../../components/ui/index.ts';
import { cellsInSight, direct } from './actions.ts';

/** A frame is shown with a margin, so a little less than the view fills it again. */
const FRAMED_SHARE = 0.94;

export function FrameForm() {
  const t = useTranslate();
  const store = useLifeStore();
  const close = useClosePopover();
  const view = useLife(({ doc }) => doc.view);
  const ship = shipVelocity(useLife((state) => state.fateSearch));
  const onPlane = useLife(({ world }) => isPlane(world));
  const [travels, setTravels] = useState(true);
  const [problem, setProblem] = useState<Problem>();

  function choose(chosen?: BoardView<number>) {
    const checked = attempt(() => chosen && checkView(chosen));
    if (!checked.ok) return setProblem(checked.error);
    direct(store, { view: checked.value });
    close();
  }

  return (
    <>
      <p className="pt:text-muted">{t('Pan and zoom to what readers should see, and then frame it.')}</p>
      {ship && <Checkbox label={t('Travel with the ship')} checked={travels} onChange={setTravels} />}
      <div className="pt:flex pt:flex-col pt:gap-2">
        <Button
          data-autofocus
          variant="primary"
          onClick={() => choose(cellsInSight(store.getState(), FRAMED_SHARE, travels ? ship : undefined))}
        >
          {t('Frame what is in sight')}
        </Button>
        {onPlane && (
          <Button aria-pressed={view === 'follow'} onClick={() => choose('follow')}>
            {t('Follow the pattern')}
          </Button>
        )}
        {view && <Button onClick={() => choose(undefined)}>{t('Remove the frame')}</Button>}
      </div>
      <FieldError>{problem && t(problem.text)}</FieldError>
    </>
  );
}
