import { useCallback, useMemo } from 'react';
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
  type ShelfId,
} from '../../domain/patterns/index.ts';
import { LIFE, nameOfRule } from '../../domain/rules/index.ts';
import { useLife, useTranslate, type Translate } from '../../hooks/react/index.ts';
import { GlossaryLink, type LinkedTerm } from './glossary/GlossaryLink.tsx';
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

const TERMS: Partial<Record<ShelfId, LinkedTerm>> = {
  'still-lifes': 'still-life',
  oscillators: 'oscillator',
  spaceships: 'spaceship',
  methuselahs: 'methuselah',
  guns: 'gun',
  puffers: 'puffer',
  syntheses: 'synthesis',
};

/** The engine cannot tell these kinds, but their names do. */
const TERMS_IN_IDS: readonly LinkedTerm[] = ['garden-of-eden', 'sawtooth', 'rake'];

function termFor({ id, shelf, claim }: Listing): LinkedTerm | undefined {
  if (claim.kind === 'circuit')
    return !claim.output ? 'eater' : claim.output.name === 'glider' ? 'reflector' : 'conduit';
  if (claim.kind === 'quadratic') return 'quadratic-growth';
  const growth = claim.kind === 'grows' ? 'linear-growth' : undefined;
  return TERMS_IN_IDS.find((term) => id.includes(term)) ?? TERMS[shelf] ?? growth;
}

function Actions({ entry }: { entry: Entry }) {
  const t = useTranslate();
  const opening = useMemo(() => openingOf(entry), [entry]);
  return <PatternActions doc={documentOfEntry(entry, opening.world, t)} opening={opening} />;
}

/** What the library says of a pattern, and the buttons that put it on the board. */
export function EntryDetails({ entry: listing }: { entry: LibraryListing }) {
  const t = useTranslate();
  const { aliases, claim, about } = listing;
  const entry = useCallback(() => ('cells' in listing ? listing : fetchCells(listing)), [listing]);
  const { plain } = describeClaim(claim);
  return (
    <>
      <p>{t(about ?? plain)}</p>
      <p className="pt:text-muted">
        {about && t(plain)} {creditFor(t, listing)}{' '}
        {!about && aliases && t('Also called {names}.', { names: aliases.join(', ') })}{' '}
        {!about && t('Cells and name from LifeWiki.')}
      </p>
      <WhenFetched get={entry}>{(fetched) => <Actions entry={fetched} />}</WhenFetched>
      <GlossaryLink term={termFor(listing)} />
    </>
  );
}

/** For a `PatternShelf`. A collected entry's cells are fetched once its picture is in sight. */
export function EntryCard({ entry: listing }: { entry: LibraryListing }) {
  const t = useTranslate();
  const { name, claim, rule = LIFE.notation } = listing;
  const foreign = useLife(({ world }) => world.rule.notation !== rule);
  const picture = useCallback(
    () => ('cells' in listing ? miniatureOf(listing) : fetchCells(listing).then(miniatureOf)),
    [listing],
  );
  return (
    <PatternCard
      name={name}
      caption={t(describeClaim(claim).short)}
      badge={foreign ? nameOfRule(rule) : undefined}
      world={picture}
      speed={speedFor(claim)}
    >
      <EntryDetails entry={listing} />
    </PatternCard>
  );
}
