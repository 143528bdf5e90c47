import { Maximize2, Pause, Play } from 'lucide-react';
import { useCallback, useContext, useState } from 'react';
import { documentOfEntry, type BoardDocument } from '../../../domain/document/index.ts';
import { fetchEntry, miniatureOf, openingOf, worldOfEntry } from '../../../domain/patterns/index.ts';
import { isPlane, type World } from '../../../domain/world/index.ts';
import {
  LifeContext,
  useFetched,
  useReducedMotion,
  useTranslate,
  type Translate,
} from '../../../hooks/react/index.ts';
import { open, play, type Opening } from '../../../hooks/store/index.ts';
import { Button } from '../../ui/Button.tsx';
import { NOT_LOADED } from '../../ui/Deferred.tsx';
import { FieldError } from '../../ui/fields.tsx';
import { PatternPicture, Pictures } from '../PatternPicture.tsx';
import type { OwnExample } from './terms.ts';

interface Loaded {
  readonly doc: BoardDocument;
  readonly opening: Opening;
  readonly picture: World;
  readonly speed: number;
}

async function load(example: string | OwnExample, term: string, t: Translate): Promise<Loaded> {
  if (typeof example !== 'string') {
    const start = worldOfEntry(example);
    return { doc: { start, name: term }, opening: { follow: isPlane(start) }, picture: start, speed: 5 };
  }
  const entry = (await fetchEntry(example))!;
  const opening = openingOf(entry);
  const doc = documentOfEntry(entry, opening.world, t);
  return { doc, opening, picture: miniatureOf(entry), speed: opening.speed };
}

interface ExampleProps {
  example: string | OwnExample;
  /** The name of an example that has none of its own. */
  term: string;
  onOpened: () => void;
}

/** A term's moving picture. Where there is a board, it can be opened there. */
export function Example({ example, term, onOpened }: ExampleProps) {
  const t = useTranslate();
  const store = useContext(LifeContext);
  const reducedMotion = useReducedMotion();
  const [paused, setPaused] = useState(false);
  const { value, failed } = useFetched(useCallback(() => load(example, term, t), [example, term, t]));
  if (failed) return <FieldError>{t(NOT_LOADED)}</FieldError>;

  function openExample({ doc, opening }: Loaded) {
    open(store!, doc, opening);
    if (!reducedMotion) play(store!);
    onOpened();
  }

  return (
    <Pictures className="pt:flex pt:flex-col pt:gap-2">
      <div className="pt:flex pt:h-40 pt:sm:h-70">
        {value && (
          <PatternPicture world={value.picture} speed={value.speed} playing={!paused} className="pt:h-full" />
        )}
      </div>
      <div className="pt:flex pt:min-h-8 pt:items-center pt:gap-1.5">
        <p className="pt:min-w-0 pt:flex-1 pt:truncate pt:text-[13px] pt:text-muted">{value?.doc.name}</p>
        {!reducedMotion && (
          <Button
            small
            variant="quiet"
            icon={paused ? Play : Pause}
            aria-label={paused ? t('Play examples') : t('Pause examples')}
            onClick={() => setPaused(!paused)}
          />
        )}
        {store && (
          <Button small icon={Maximize2} disabled={!value} onClick={() => openExample(value!)}>
            {t('Open the example')}
          </Button>
        )}
      </div>
    </Pictures>
  );
}
