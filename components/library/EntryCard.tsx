import { useMemo } from 'react';
import { documentOfEntry } from '../../domain/document/index.ts';
import {
  describeClaim,
  fetchCells,
  miniatureOf,
  openingOf,
  speedFor,
  type Entry,
  type LibraryListing,
  type Listing,
} from '../../domain/patterns/index.ts';
import { LIFE, nameOfRule } from '../../domain/rules/index.ts';
import { useLife, useTranslate, type Translate } from '../../hooks/react/index.ts';
import { PatternActions } from './PatternActions.tsx';
import { PatternCard } from './PatternCard.tsx';
import { WhenFetched } from './WhenFetched.tsx';

function creditFor(t: Translate, listing: Listing): string | undefined {
  const { discoverer, collector } = listing;
  // As text, or the year would be grouped like any other number.
  const year = listing.year && String(listing.year);
  if (collector) return t('From the collection of {collector}.', { collector });
  if (discoverer && year) return t('Found by {discoverer} in {year}.', { discoverer, year });
  if (discoverer) return t('Found by {discoverer}.', { discoverer });
  return year ? t('Found in {year}.', { year }) : undefined;
}

function Actions({ entry }: { entry: Entry }) {
  const t = useTranslate();
  const opening = useMemo(() => openingOf(entry), [entry]);
  return <PatternActions doc={documentOfEntry(entry, opening.world, t)} opening={opening} />;
}

/** For a `PatternShelf`. A collected entry's cells are fetched once its picture is in sight. */
export function EntryCard({ entry: listing }: { entry: LibraryListing }) {
  const t = useTranslate();
  const { name, aliases, claim, about, rule = LIFE.notation } = listing;
  const foreign = useLife(({ world }) => world.rule.notation !== rule);
  const { entry, picture } = useMemo(
    () =>
      'cells' in listing
        ? { entry: () => listing, picture: () => miniatureOf(listing) }
        : { entry: () => fetchCells(listing), picture: () => fetchCells(listing).then(miniatureOf) },
    [listing],
  );
  const { short, plain } = describeClaim(claim);
  return (
    <PatternCard
      name={name}
      caption={t(short)}
      badge={foreign ? nameOfRule(rule) : undefined}
      world={picture}
      speed={speedFor(claim)}
    >
      <p>{t(about ?? plain)}</p>
      <p className="pt:text-muted">
        {about && t(plain)} {creditFor(t, listing)}{' '}
        {!about && aliases && t('Also called {names}.', { names: aliases.join(', ') })}{' '}
        {!about && t('Cells and name from LifeWiki.')}
      </p>
      <WhenFetched get={entry}>{(fetched) => <Actions entry={fetched} />}</WhenFetched>
    </PatternCard>
  );
}
