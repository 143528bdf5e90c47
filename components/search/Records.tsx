import { useState } from 'react';
import type { Haul, SoupGrowth, SoupRecord } from '../../domain/search/index.ts';
import { msg, type Message } from '../../domain/text/index.ts';
import { useFigure, useTranslate } from '../../hooks/react/index.ts';
import { Section } from '../stats/Section.tsx';
import { Button } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { ENDINGS, type EndingCounts } from './DensityChart.tsx';
import type { ChosenSoup } from './SoupDialog.tsx';

const FIRST_SHOWN = 3;
const MORE_SHOWN = 20;

const MECHANISMS = { gun: msg('Gun'), puffer: msg('Puffer'), rake: msg('Rake') };

type ListedSoup = ChosenSoup & { readonly text: Message };
type OnOpen = (soup: ChosenSoup) => void;

const byLifespan = ({ soup, since }: SoupRecord): ListedSoup => ({
  id: soup,
  since,
  text: msg('{count} {count|generation|generations}', { count: since }),
});

const bySize = ({ soup, since, population }: SoupRecord): ListedSoup => ({
  id: soup,
  since,
  text: msg('{count} {count|cell|cells}', { count: population }),
});

function byGrowth({ soup, order, period, mechanism }: SoupGrowth): ListedSoup {
  const growth = order === 1 ? msg('Linear growth') : msg('Quadratic growth');
  const kind = mechanism ? MECHANISMS[mechanism] : growth;
  return { id: soup, text: period ? msg('{kind}, period {period}', { kind, period }) : kind };
}

const undecided = (id: string): ListedSoup => ({ id, text: msg('Undecided') });

interface SoupListProps<T> {
  title: string;
  soups: readonly T[];
  entryOf: (soup: T) => ListedSoup;
  onOpen: OnOpen;
}

function SoupList<T>({ title, soups, entryOf, onOpen }: SoupListProps<T>) {
  const t = useTranslate();
  const [shown, setShown] = useState(FIRST_SHOWN);
  if (soups.length === 0) return null;
  const more = soups.length > shown && (
    <Button
      small
      variant="quiet"
      aria-label={`${t('More')}: ${title}`}
      onClick={() => setShown(shown + MORE_SHOWN)}
    >
      {t('More')}
    </Button>
  );
  return (
    <Section title={title} action={more}>
      <ul aria-label={title} className="pt:-mx-2">
        {soups
          .slice(0, shown)
          .map(entryOf)
          .map((entry) => (
            <li key={entry.id}>
              <button
                type="button"
                aria-haspopup="dialog"
                title={entry.id}
                className="pt:flex pt:min-h-7 pt:w-full pt:items-center pt:justify-between pt:gap-3 pt:rounded-md pt:px-2 pt:text-[13px] pt:hover:bg-ink/7 pt:pointer-coarse:min-h-11"
                onClick={() => onOpen(entry)}
              >
                <span className="pt:shrink-0 pt:font-medium">{t(entry.text)}</span>{' '}
                <span className="pt:truncate pt:text-[11px] pt:text-muted">{entry.id}</span>
              </button>
            </li>
          ))}
      </ul>
    </Section>
  );
}

function Endings({ haul: { soups, extinct, growing, unknown } }: { haul: Haul }) {
  const t = useTranslate();
  const figure = useFigure();
  const counts: EndingCounts = {
    settled: soups - extinct - growing.length - unknown.length,
    growing: growing.length,
    extinct,
    unknown: unknown.length,
  };
  return (
    <Section title={t('How the soups end')}>
      <dl className="pt:text-[13px]">
        {ENDINGS.map(({ ending, label, colour }) => (
          <div key={ending} className="pt:flex pt:justify-between pt:py-0.5">
            <dt className="pt:flex pt:items-center pt:gap-2 pt:text-muted">
              <span className={classes('pt:size-2 pt:rounded-full', colour)} />
              {t(label)}
            </dt>
            <dd className="pt:font-medium">{figure(counts[ending])}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

/** How a search's soups have ended, and those that stand out. */
export function Records({ haul, onOpen }: { haul: Haul; onOpen: OnOpen }) {
  const t = useTranslate();
  return (
    <>
      <Endings haul={haul} />
      <SoupList title={t('Longest-lived')} soups={haul.longestLived} entryOf={byLifespan} onOpen={onOpen} />
      <SoupList title={t('Largest at the end')} soups={haul.largest} entryOf={bySize} onOpen={onOpen} />
      <SoupList
        title={t('Latest to die out')}
        soups={haul.latestExtinctions}
        entryOf={byLifespan}
        onOpen={onOpen}
      />
      <SoupList title={t('Still growing')} soups={haul.growth} entryOf={byGrowth} onOpen={onOpen} />
      <SoupList title={t('Undecided')} soups={haul.unknown} entryOf={undecided} onOpen={onOpen} />
    </>
  );
}
