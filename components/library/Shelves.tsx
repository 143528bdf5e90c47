import { Search } from 'lucide-react';
import { useContext, useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import {
  findEntry,
  FIRST_STEPS,
  LISTINGS,
  searchLibrary,
  SHELVES,
  START_HERE,
  type LibraryListing,
  type Shelf,
} from '../../domain/patterns/index.ts';
import { excerpt } from '../../domain/text/index.ts';
import { useLanguage, useTranslate } from '../../hooks/react/index.ts';
import { CHIP, classes } from '../ui/classes.ts';
import { INPUT } from '../ui/fields.tsx';
import { EntryCard } from './EntryCard.tsx';
import { MyPatternsSearchContext, OwnShelvesContext } from './own-shelves.ts';
import { LongShelf } from './PatternCard.tsx';

const NOTE = 'pt:text-[13px] pt:wrap-anywhere pt:text-muted';
/** When a search finds patterns in several places, each shows this many at first, so that none is out of reach. */
const FIRST_OF_SEVERAL = 12;

const cardsOf = (listings: readonly LibraryListing[]) =>
  listings.map((listing) => <EntryCard key={listing.id} entry={listing} />);

function BuiltInShelf({ shelf }: { shelf: Shelf }) {
  const t = useTranslate();
  const listings =
    shelf === START_HERE
      ? FIRST_STEPS.map((id) => findEntry(id)!)
      : LISTINGS.filter((listing) => SHELVES[listing.shelf] === shelf);
  return (
    <>
      <p className={NOTE}>{t(shelf.about)}</p>
      <LongShelf label={t(shelf.title)} cards={cardsOf(listings)} />
    </>
  );
}

function Results({ query }: { query: string }) {
  const t = useTranslate();
  const language = useLanguage();
  const searchMyPatterns = useContext(MyPatternsSearchContext);
  const { shelves } = useContext(OwnShelvesContext);
  const groups = useMemo(() => {
    if (!query) return [];
    const groupsFound = (allowsSlips: boolean) =>
      [
        { id: 'mine', title: t('My patterns'), cards: searchMyPatterns(query) },
        {
          id: 'library',
          title: t('Search results'),
          cards: cardsOf(searchLibrary(query, language, allowsSlips)),
        },
        ...shelves.map(({ id, title, search }) => ({ id, title, cards: search(query, allowsSlips) })),
      ].filter(({ cards }) => cards.length > 0);
    // A shelf's Turing machine should not come after the library's “Turning toads”.
    const asTyped = groupsFound(false);
    return asTyped.length > 0 ? asTyped : groupsFound(true);
  }, [query, t, language, searchMyPatterns, shelves]);
  const count = groups.reduce((sum, { cards }) => sum + cards.length, 0);
  return (
    <>
      <p role="status" className={query ? NOTE : 'pt:sr-only'}>
        {query &&
          (count > 0
            ? t('{count} {count|pattern|patterns} found.', { count })
            : t('Nothing matches “{query}”. Try a name, a discoverer or a period, or choose a shelf.', {
                query: excerpt(query),
              }))}
      </p>
      {groups.map(({ id, title, cards }) => (
        <section
          key={`${id} ${query}`}
          className="pt:flex pt:flex-col pt:gap-2 pt:not-last:border-b pt:not-last:pb-3"
        >
          {id !== 'library' && <h2 className="pt:truncate pt:font-semibold">{title}</h2>}
          <LongShelf label={title} cards={cards} first={groups.length > 1 ? FIRST_OF_SEVERAL : undefined} />
        </section>
      ))}
    </>
  );
}

export function Shelves({ children }: { children?: ReactNode }) {
  const t = useTranslate();
  const own = useContext(OwnShelvesContext);
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState(own.latest);
  const [latest, setLatest] = useState(own.latest);
  // The first search builds its index, and typing should not wait for that.
  const query = useDeferredValue(typed.trim());

  function choose(id?: string) {
    setChosen(id);
    setTyped('');
  }
  if (own.latest !== latest) {
    setLatest(own.latest);
    choose(own.latest);
  }

  const shelves = [
    ...Object.entries({ start: START_HERE, ...SHELVES }).map(([id, shelf]) => ({
      id,
      title: t(shelf.title),
      content: <BuiltInShelf key={id} shelf={shelf} />,
    })),
    ...(children ? [{ id: 'mine', title: t('My patterns'), content: children }] : []),
    ...own.shelves,
  ];
  const shown = query ? undefined : (shelves.find(({ id }) => id === chosen) ?? shelves[0]);

  return (
    <>
      <div className="pt:relative pt:mx-3 pt:mt-3 pt:mb-2">
        <Search
          size={16}
          aria-hidden
          className="pt:pointer-events-none pt:absolute pt:top-2.5 pt:left-2.5 pt:text-muted"
        />
        <input
          type="search"
          aria-label={t('Search patterns')}
          placeholder={t('Search {count} {count|pattern|patterns}', {
            count: own.shelves.reduce((sum, { size }) => sum + size, LISTINGS.length),
          })}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          className={classes(INPUT, 'pt:appearance-none pt:pl-8')}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </div>
      <div className="pt:relative pt:flex pt:min-h-0 pt:flex-auto pt:scroll-py-3 pt:flex-col pt:gap-3 pt:overflow-y-auto pt:[scrollbar-width:thin] pt:px-3 pt:pt-1 pt:pb-3 pt:*:shrink-0">
        <div role="group" aria-label={t('Shelves')} className="pt:flex pt:flex-wrap pt:gap-1">
          {shelves.map(({ id, title }) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === shown?.id}
              className={classes(CHIP, 'pt:max-w-full pt:truncate')}
              onClick={() => choose(id)}
            >
              {title}
            </button>
          ))}
        </div>
        <Results query={query} />
        {shown?.content}
      </div>
    </>
  );
}
