import { useCallback, useMemo } from 'react';
import { documentOfEntry } from '../../domain/document/index.ts';
import { describeClaim, miniatureOf, openingOf, speedFor, type Entry } from '../../domain/patterns/index.ts';
import { LIFE, nameOfRule } from '../../domain/rules/index.ts';
import { useLife, useTranslate, type Translate } from '../../hooks/react/index.ts';
import { PatternActions } from './PatternActions.tsx';
import { PatternCard } from './PatternCard.tsx';

function creditFor(t: Translate, entry: Entry): string | undefined {
  const { discoverer, collector } = entry;
  // As text, or the year would be grouped like any other number.
  const year = entry.year && String(entry.year);
  if (collector) return t('From the collection of {collector}.', { collector });
  if (discoverer && year) return t('Found by {discoverer} in {year}.', { discoverer, year });
  if (discoverer) return t('Found by {discoverer}.', { discoverer });
  return year ? t('Found in {year}.', { year }) : undefined;
}

function Details({ entry }: { entry: Entry }) {
  const t = useTranslate();
  const { claim, about } = entry;
  const opening = useMemo(() => openingOf(entry), [entry]);
  return (
    <>
      <p>{t(about)}</p>
      <p className="pt:text-muted">
        {t(describeClaim(claim).plain)} {creditFor(t, entry)}
      </p>
      <PatternActions doc={documentOfEntry(entry, opening.world, t)} opening={opening} />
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
