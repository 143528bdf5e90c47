import { useCallback, useMemo } from 'react';
import { nameOfRule } from '../../domain/rules/named.ts';
import { LIFE } from '../../domain/rules/notation.ts';
import { describeClaim } from '../../domain/patterns/claim.ts';
import type { Entry } from '../../domain/patterns/entry.ts';
import { miniatureOf, openingOf, speedFor } from '../../domain/patterns/opening.ts';
import { useTranslate } from '../../hooks/react/appearance.tsx';
import { useLife } from '../../hooks/react/context.ts';
import { PatternActions } from './PatternActions.tsx';
import { PatternCard } from './PatternCard.tsx';

function Details({ entry }: { entry: Entry }) {
  const t = useTranslate();
  const { name, claim, about, discoverer } = entry;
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
        {t(describeClaim(claim).plain)} {credit}
      </p>
      <PatternActions
        start={{ world: opening.world, about: { name, author: discoverer } }}
        opening={opening}
      />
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
