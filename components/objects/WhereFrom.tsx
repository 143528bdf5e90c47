import { History, RotateCcw } from 'lucide-react';
import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { padded } from '../../domain/cells/index.ts';
import type { Origin, Trajectory } from '../../domain/fate/index.ts';
import { useAsync, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { framing, replay, type Explanation } from '../../hooks/store/index.ts';
import { workbenchWorker } from '../../hooks/workers/index.ts';
import { useExplanation } from './use-explanation.ts';
import { Button } from '../ui/Button.tsx';
import { FieldError } from '../ui/fields.tsx';
import { Stepper } from '../ui/Stepper.tsx';

/** In cells: the room round the ancestors. */
const SURROUNDINGS = 6n;

function explanationOf({ from, formed, ancestors, place }: Origin, text?: string): Explanation {
  const [x, y, width, height] = [Number(place.x), Number(place.y), Number(place.width), Number(place.height)];
  return {
    // A label would hide the ancestors, so it waits for the object.
    marks:
      text === undefined
        ? []
        : [
            { kind: 'box', x, y, width, height, from: Number(from), to: Number(formed) - 1 },
            { kind: 'box', x, y, width, height, from: Number(formed), to: Number(formed), text },
          ],
    pickedOut: ({ generation }) => ancestors[Number(generation - from)],
  };
}

/** Plays how an object formed, once, and keeps its ancestors picked out in those generations. */
function Replay({ origin, name }: { origin: Origin; name?: string }) {
  const store = useLifeStore();
  useExplanation(useMemo(() => explanationOf(origin, name), [origin, name]));
  useEffect(() => {
    store.setState(({ viewport }) => ({
      ...framing(padded(origin.scene, SURROUNDINGS), viewport),
      follow: false,
      notice: null,
    }));
    return replay(store, origin.from, origin.formed);
  }, [store, origin]);
  return null;
}

interface WhereFromProps {
  /** For a box round the place. Leave it out where the board has one of its own. */
  name?: string;
  /** The generation of the census. */
  settling: bigint;
  /** The objects to go through, in order. Keep each of them stable. */
  objects: readonly Trajectory[];
}

/** Goes to where an object of the ash formed, and replays that on the board. */
export function WhereFrom({ name, settling, objects }: WhereFromProps) {
  const t = useTranslate();
  const store = useLifeStore();
  const [index, setIndex] = useState<number>();
  const [presses, setPresses] = useState(0);
  const trajectory = index === undefined ? undefined : objects[index];
  const result = useAsync(
    useCallback(
      async (signal: AbortSignal) => {
        const { start } = store.getState().doc;
        return trajectory && workbenchWorker.run('origin', { start, settling, trajectory }, { signal });
      },
      [store, settling, trajectory],
    ),
  );
  const origin = result?.ok ? result.value : undefined;
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (origin) ref.current?.scrollIntoView?.({ block: 'nearest' });
  }, [origin]);
  const ask = () => (index === undefined ? setIndex(0) : setPresses(presses + 1));
  return (
    <div ref={ref} className="pt:flex pt:flex-col pt:items-start pt:gap-2 pt:text-[13px]">
      <Button
        small
        icon={trajectory ? RotateCcw : History}
        className="pt:h-auto! pt:min-h-8 pt:max-w-full pt:text-left pt:whitespace-normal!"
        onClick={ask}
      >
        {trajectory ? t('Show it again') : t('Where did this come from?')}
      </Button>
      <p role="status" className="pt:text-muted pt:empty:hidden">
        {trajectory && !result && t('Looking back…')}
        {origin &&
          (origin.from < origin.formed
            ? t('It forms at generation {formed}. The cells that it comes from are picked out.', {
                formed: origin.formed,
              })
            : t('It is there from the start.'))}
      </p>
      {trajectory && objects.length > 1 && (
        <Stepper index={index} count={objects.length} onChange={setIndex} />
      )}
      {result?.ok === false && <FieldError>{t(result.error.text)}</FieldError>}
      {origin && <Replay key={presses} origin={origin} name={name} />}
    </div>
  );
}
