import { useCallback, useMemo } from 'react';
import { describeClaim, miniatureOf, openingOf, speedFor, type Entry } from '../../domain/patterns/index.ts';
import { LIFE, nameOfRule } from '../../domain/rules/index.ts';
import { aboutEntry } from '../../domain/view/index.ts';
import { useLife, useTranslate } from '../../hooks/react/index.ts';
import { PatternActions } from './PatternActions.tsx';
import { PatternCard } from './PatternCard.tsx';

function Details({ entry }: { entry: Entry }) {
  const t = useTranslate();
  const { claim, about, discoverer, collector } = entry;
  const opening = useMemo(() => openingOf(entry), [entry]);
  // As text, or the year would be grouped like any other number.
  const year = entry.year && String(entry.year);
  const credit = discoverer
    ? year
      ? t('Found by {discoverer} in {year}.', { discoverer, year })
      : t('Found by {discoverer}.', { discoverer })
    : year && t('Found in {year}.', { year });
  return (
    <>
      <p>{t(about)}</p>
      <p className="pt:text-muted">
        {t(describeClaim(claim).plain)}{' '}
        {collector ? t('From the collection of {collector}.', { collector }) : credit}
      </p>
      <PatternActions start={{ world: opening.world, about: aboutEntry(entry, t) }} opening={opening} />
    </>
  );
}

export function EntryCard({ entry }: { entry: Entry }) {
  const t = useTranslate();
  const { name, claim, rule = LIFE.notation } = entry;
  const foreign = useLife(({ world }) => world.rule.notation !== rule);
  return (
    <PatternCard
      name={name}
      caption={t(describeClaim(claim).short)}
      badge={foreign ? nameOfRule(rule) : undefined}
      world={useCallback(() => miniatureOf(entry), [entry])}
      speed={speedFor(claim)}
    >
      <Details entry={entry} />
    </PatternCard>
  );
}
