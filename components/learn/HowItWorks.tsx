import { Pause, Play } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { documentOfEntry } from '../../domain/document/index.ts';
import { findEntry, openingOf } from '../../domain/patterns/index.ts';
import { useLifeStore, useReducedMotion, useTranslate } from '../../hooks/react/index.ts';
import { open, play } from '../../hooks/store/index.ts';
import { PatternPicture, Pictures } from '../library/PatternPicture.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/index.ts';
import { ENDINGS, LESSONS } from './lessons.ts';
import { RuleExample } from './RuleExample.tsx';

const BEAT_MS = 1400;
const HEADING = 'pt:font-semibold';

interface EndingProps {
  ending: (typeof ENDINGS)[number];
  playing: boolean;
  onOpened: () => void;
}

function Ending({ ending: { title, text, example }, playing, onOpened }: EndingProps) {
  const t = useTranslate();
  const store = useLifeStore();
  const reducedMotion = useReducedMotion();
  const entry = findEntry(example)!;
  const opening = useMemo(() => openingOf(entry), [entry]);

  function openExample() {
    open(store, documentOfEntry(entry, opening.world), opening);
    if (!reducedMotion) play(store);
    onOpened();
  }

  return (
    <li className="pt:flex pt:gap-3 pt:rounded-xl pt:border pt:p-3 pt:sm:flex-col pt:sm:gap-2">
      <PatternPicture
        world={opening.world}
        playing={playing}
        speed={15}
        className="pt:max-w-20 pt:shrink-0 pt:sm:h-22 pt:sm:max-w-none"
      />
      <div className="pt:flex pt:min-w-0 pt:flex-1 pt:flex-col">
        <h4 className={HEADING}>{t(title)}</h4>
        <p className="pt:mb-2 pt:flex-1 pt:text-[13px] pt:text-muted">{t(text)}</p>
        <Button small onClick={openExample}>
          <span className="pt:truncate">{t('Open {name}', { name: entry.name })}</span>
        </Button>
      </div>
    </li>
  );
}

/** The four rules and the three endings. `onOpened` is called once an example is on the board. */
export function HowItWorks({ onOpened }: { onOpened: () => void }) {
  const t = useTranslate();
  const reducedMotion = useReducedMotion();
  const [paused, setPaused] = useState(false);
  const [stepped, setStepped] = useState(true);
  const playing = !paused && !reducedMotion;
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => setStepped((was) => !was), BEAT_MS);
    return () => clearInterval(timer);
  }, [playing]);

  return (
    <>
      <p>
        {t(
          'Each cell is alive or dead, and has eight neighbours. In every generation all the cells count their live neighbours, then change at once.',
        )}
      </p>
      <section className="pt:flex pt:flex-col pt:gap-2">
        <div className="pt:flex pt:items-center pt:justify-between pt:gap-2">
          <h3 className={HEADING}>{t('Conway’s four rules: watch the ringed cell')}</h3>
          {!reducedMotion && (
            <Button small variant="quiet" icon={paused ? Play : Pause} onClick={() => setPaused(!paused)}>
              {paused ? t('Play examples') : t('Pause examples')}
            </Button>
          )}
        </div>
        <ul className="pt:grid pt:gap-2 pt:md:grid-cols-2">
          {LESSONS.map((lesson) => (
            <RuleExample key={lesson.title.template} lesson={lesson} stepped={stepped || !playing} />
          ))}
        </ul>
      </section>
      <Pictures className="pt:flex pt:flex-col pt:gap-2">
        <h3 className={HEADING}>{t('Three ways for a pattern to end')}</h3>
        <ul className="pt:grid pt:gap-2 pt:sm:grid-cols-3">
          {ENDINGS.map((ending) => (
            <Ending key={ending.example} ending={ending} playing={playing} onOpened={onOpened} />
          ))}
        </ul>
        <p className="pt:text-[13px] pt:text-muted">
          {t(
            'Petri works out the ending of any board ahead of the playback, and shows it at the top of the stats.',
          )}
        </p>
      </Pictures>
    </>
  );
}

export default function HowItWorksDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  return (
    <Dialog wide title={t('How it works')} onClose={onClose}>
      <HowItWorks onOpened={onClose} />
    </Dialog>
  );
}
