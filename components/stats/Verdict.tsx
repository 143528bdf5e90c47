import { ArrowRight, Infinity as InfinityIcon, Telescope } from 'lucide-react';
import { describeOnPlane, describeVerdict } from '../../domain/fate/index.ts';
import { msg, type Message } from '../../domain/text/index.ts';
import { PLANE, population, withTopology } from '../../domain/world/index.ts';
import { useFate, useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { goTo, hasReached, lookFurther, open, settlingGeneration } from '../../hooks/store/index.ts';
import { Button } from '../ui/Button.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { Section } from './Section.tsx';

/** The verdict in words, or what stands in for it while there is none. */
export function useVerdictText(): { headline: Message; detail?: Message } {
  const verdict = useFate()?.verdict;
  const failure = useLife(({ fateSearch }) => fateSearch.failure);
  const empty = useLife(({ doc }) => population(doc.start) === 0n);
  const reached = useLife((state) => verdict !== undefined && hasReached(verdict, state));
  if (failure) return { headline: msg('No verdict'), detail: failure.text };
  if (!verdict) return { headline: msg('Looking ahead…') };
  if (empty && verdict.kind === 'extinct') {
    return {
      headline: msg('The board is empty'),
      detail: msg('Draw some cells, or try Random or the library.'),
    };
  }
  return describeVerdict(verdict, reached ? 'past' : 'future');
}

function Progress() {
  const t = useTranslate();
  const count = useLife(({ fateSearch }) => (fateSearch.fate ? 0n : (fateSearch.searching ?? 0n)));
  return (
    count > 0n && (
      <p className="pt:text-muted">
        {t('{count} {count|generation|generations} examined so far.', { count })}
      </p>
    )
  );
}

function OnPlane() {
  const t = useTranslate();
  const store = useLifeStore();
  const onPlane = useFate()?.onPlane;
  if (!onPlane) return null;
  const moveThere = () => {
    const { doc } = store.getState();
    open(store, { ...doc, start: withTopology(doc.start, PLANE) }, { follow: true });
  };
  return (
    <div className="pt:flex pt:flex-col pt:items-start pt:gap-2 pt:rounded-lg pt:bg-sunken pt:p-2.5 pt:text-[13px]">
      <p>{t(describeOnPlane(onPlane))}</p>
      <Button small icon={InfinityIcon} onClick={moveThere}>
        {t('Open on the plane')}
      </Button>
    </div>
  );
}

export function Verdict() {
  const t = useTranslate();
  const store = useLifeStore();
  const verdict = useFate()?.verdict;
  const { headline, detail } = useVerdictText();
  const settling = settlingGeneration(verdict);
  const worthGoing = useLife(({ doc }) => settling !== undefined && settling > doc.start.generation);
  const stopWhenStable = useLife((state) => state.stopWhenStable);
  const proved = verdict?.certainty === 'proved';
  const certainty = verdict && verdict.kind !== 'unknown' && (
    <span
      className="pt:mr-2 pt:rounded-full pt:bg-accent-soft pt:px-2 pt:py-0.5 pt:text-xs pt:font-medium pt:text-accent"
      title={
        proved
          ? t('The cells repeat exactly.')
          : t('Inferred from the population, and then checked far ahead.')
      }
    >
      {proved ? t('Proved') : t('Observed')}
    </span>
  );
  return (
    <Section title={t('How it ends')} action={certainty}>
      <div className="pt:flex pt:min-h-28 pt:flex-col pt:items-start pt:gap-2">
        <div role="status" aria-label={t('Verdict')}>
          <p className="pt:text-base pt:leading-snug pt:font-semibold">{t(headline)}</p>
          {detail && <p className="pt:mt-1 pt:text-muted">{t(detail)}</p>}
        </div>
        <Progress />
        {worthGoing && (
          <Button small icon={ArrowRight} onClick={() => goTo(store, settling!)}>
            {t('Go there')}
          </Button>
        )}
        {verdict?.kind === 'unknown' && (
          <Button small icon={Telescope} onClick={() => lookFurther(store)}>
            {t('Look further')}
          </Button>
        )}
      </div>
      <OnPlane />
      <div className="pt:text-[13px] pt:text-muted">
        <Checkbox
          label={t('Pause when it settles')}
          checked={stopWhenStable}
          onChange={(on) => store.setState({ stopWhenStable: on })}
        />
      </div>
    </Section>
  );
}
