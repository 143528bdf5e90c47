import { CircleHelp, Play } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { reasonsFor, type Fate, type Reasons } from '../../domain/fate/index.ts';
import { areaOfExhibits, marksOfExhibits } from '../../domain/view/index.ts';
import { useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { framing, goTo, replay, type LifeStore } from '../../hooks/store/index.ts';
import { useExplanation } from '../objects/use-explanation.ts';
import { Button } from '../ui/Button.tsx';

/** At a replay's pace, a longer period would take minutes. */
const LONGEST_REPLAY = 1200;

function bringIntoView(store: LifeStore, reasons: Reasons) {
  const area = areaOfExhibits(reasons);
  if (!area) return;
  store.setState(({ viewport }) => ({ ...framing(area, viewport), follow: false }));
  goTo(store, reasons.generation);
}

/** The steps of a proof. While they are open, the board shows what they speak of. */
function Proof({ reasons }: { reasons: Reasons }) {
  const t = useTranslate();
  const store = useLifeStore();
  const endReplay = useRef<() => void>(undefined);
  const { steps, generation, period } = reasons;
  useExplanation(useMemo(() => ({ marks: marksOfExhibits(reasons, t) }), [reasons, t]));
  useEffect(() => {
    const { follow } = store.getState();
    bringIntoView(store, reasons);
    return () => {
      endReplay.current?.();
      if (follow) store.setState({ follow });
    };
  }, [store, reasons]);
  const watch = () => {
    endReplay.current?.();
    bringIntoView(store, reasons);
    endReplay.current = replay(store, generation, generation + BigInt(period));
  };
  return (
    <div className="pt:flex pt:flex-col pt:items-start pt:gap-2 pt:w-full pt:rounded-lg pt:bg-sunken pt:p-2.5 pt:text-[13px]">
      <ol
        aria-label={t('The proof')}
        className="pt:flex pt:list-decimal pt:flex-col pt:gap-1.5 pt:pl-4 pt:wrap-anywhere"
      >
        {steps.map((step) => (
          <li key={step.template}>{t(step)}</li>
        ))}
      </ol>
      {period <= LONGEST_REPLAY && (
        <Button small icon={Play} onClick={watch}>
          {t('Watch one period')}
        </Button>
      )}
    </div>
  );
}

/** A button and, once it is pressed, a panel that takes a line of its own. Nothing for a verdict with no proof. */
export function Why({ fate }: { fate: Fate }) {
  const t = useTranslate();
  const [isOpen, setOpen] = useState(false);
  const reasons = useMemo(() => reasonsFor(fate), [fate]);
  if (!reasons) return null;
  return (
    <>
      <Button small icon={CircleHelp} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t('Why?')}
      </Button>
      {isOpen && <Proof reasons={reasons} />}
    </>
  );
}
