import { Search } from 'lucide-react';
import { useContext, useMemo, useState, type ReactNode } from 'react';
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
import { excerpt, msg } from '../../domain/text/index.ts';
import { useLanguage, useTranslate } from '../../hooks/react/index.ts';
import { classes } from '../ui/classes.ts';
import { INPUT } from '../ui/fields.tsx';
import { EntryCard } from './EntryCard.tsx';
import { LongShelf, MyPatternsSearchContext, PatternShelf } from './PatternCard.tsx';

const BUILT_IN = [START_HERE, ...Object.values(SHELVES)];
/** Stands for the host's own content. */
const MY_PATTERNS: Shelf = { ...START_HERE, title: msg('My patterns') };

const listingsOn = (shelf: Shelf): LibraryListing[] =>
  shelf === START_HERE
    ? FIRST_STEPS.map((id) => findEntry(id)!)
    : LISTINGS.filter((listing) => SHELVES[listing.shelf] === shelf);

const CHIP =
  'pt:h-7 pt:rounded-full pt:border pt:bg-raised pt:px-2.5 pt:text-xs pt:font-medium pt:whitespace-nowrap pt:transition-[background-color] pt:hover:border-edge pt:aria-pressed:border-accent pt:aria-pressed:bg-accent pt:aria-pressed:text-on-accent pt:pointer-coarse:h-11';
const NOTE = 'pt:text-[13px] pt:wrap-anywhere pt:text-muted';

const EntryShelf = ({ label, entries }: { label: string; entries: readonly LibraryListing[] }) => (
  <LongShelf
    label={label}
    cards={entries.map((entry) => (
      <EntryCard key={entry.id} entry={entry} />
    ))}
  />
);

export function Shelves({ children }: { children?: ReactNode }) {
  const t = useTranslate();
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState(START_HERE);
  const query = typed.trim();
  const language = useLanguage();
  const found = useMemo(() => (query ? searchLibrary(query, language) : []), [query, language]);
  const searchMyPatterns = useContext(MyPatternsSearchContext);
  const mine = query ? searchMyPatterns(query) : [];
  const count = found.length + mine.length;
  const shelves = children ? [...BUILT_IN, MY_PATTERNS] : BUILT_IN;
  const available = shelves.includes(chosen) ? chosen : START_HERE;
  const shelf = query ? null : available;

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
          placeholder={t('Search {count} {count|pattern|patterns}', { count: LISTINGS.length })}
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
          {shelves.map((option) => (
            <button
              key={option.title.template}
              type="button"
              aria-pressed={option === shelf}
              className={CHIP}
              onClick={() => {
                setChosen(option);
                setTyped('');
              }}
            >
              {t(option.title)}
            </button>
          ))}
        </div>
        <p role="status" className={query ? NOTE : 'pt:sr-only'}>
          {query &&
            (count > 0
              ? t('{count} {count|pattern|patterns} found.', { count })
              : t('Nothing matches “{query}”. Try a name, a discoverer or a period, or choose a shelf.', {
                  query: excerpt(query),
                }))}
        </p>
        {mine.length > 0 && (
          <section className="pt:flex pt:flex-col pt:gap-2 pt:not-last:border-b pt:not-last:pb-3">
            <h2 className="pt:font-semibold">{t(MY_PATTERNS.title)}</h2>
            <PatternShelf label={t(MY_PATTERNS.title)}>{mine}</PatternShelf>
          </section>
        )}
        {query && found.length > 0 && <EntryShelf key={query} label={t('Search results')} entries={found} />}
        {shelf === MY_PATTERNS && children}
        {shelf && shelf !== MY_PATTERNS && (
          <>
            <p className={NOTE}>{t(shelf.about)}</p>
            <EntryShelf key={shelf.title.template} label={t(shelf.title)} entries={listingsOn(shelf)} />
          </>
        )}
      </div>
    </>
  );
}
