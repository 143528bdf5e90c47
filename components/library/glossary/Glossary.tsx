import { useCallback, useMemo, useRef, useState } from 'react';
import { searchIndex } from '../../../domain/patterns/index.ts';
import { useFetched, useLanguage, useTranslate } from '../../../hooks/react/index.ts';
import { CHIP, classes } from '../../ui/classes.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { INPUT } from '../../ui/fields.tsx';
import english from './en.ts';
import { Example } from './Example.tsx';
import { TOPICS, type OwnExample, type Term, type Topic, type Wording } from './terms.ts';

const WORDINGS: Readonly<Record<string, () => Promise<{ default: Wording }>>> = {
  es: () => import('./es.ts'),
  ru: () => import('./ru.ts'),
};

const EXAMPLES: Readonly<Record<Term, string | OwnExample>> = Object.assign({}, ...Object.values(TOPICS));
const termsIn = (examples: object) => Object.keys(examples) as Term[];

/** Undefined while it is being fetched. English stands in for a language that fails to arrive. */
function useWording(): Wording | undefined {
  const { code } = useLanguage();
  const { value, failed } = useFetched<Wording>(
    useCallback(() => WORDINGS[code]?.().then((file) => file.default) ?? english, [code]),
  );
  return failed ? english : value;
}

/** Only the list scrolls, and not the dialog, in which the meaning must stay in sight. */
function scrollToChosen(list: HTMLElement | null) {
  const chosen = list?.querySelector<HTMLElement>('[aria-pressed=true]');
  if (list && chosen) list.scrollTop = chosen.offsetTop - list.clientHeight / 2;
}

interface TermListProps {
  wording: Wording;
  chosen: Term;
  onChoose: (term: Term) => void;
}

function TermList({ wording: { topics, terms }, chosen, onChoose }: TermListProps) {
  const t = useTranslate();
  const [query, setQuery] = useState('');
  // People meet these words in English, whatever they read the glossary in.
  const search = useMemo(
    () =>
      searchIndex(termsIn(EXAMPLES), (term) => ({
        names: [terms[term][0], english.terms[term][0]],
        facts: terms[term][1],
      })),
    [terms],
  );
  const groups: [title: string, terms: Term[]][] = query.trim()
    ? [[t('Search results'), search(query)]]
    : Object.entries(TOPICS).map(([topic, examples]) => [topics[topic as Topic], termsIn(examples)]);
  const [first] = groups[0]![1];
  return (
    <div className="pt:flex pt:min-h-0 pt:flex-col pt:gap-3 pt:sm:w-72 pt:sm:shrink-0">
      <input
        type="search"
        aria-label={t('Search the glossary')}
        placeholder={t('Search the glossary')}
        autoComplete="off"
        className={classes(INPUT, 'pt:shrink-0 pt:appearance-none')}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && first && onChoose(first)}
      />
      {!first && (
        <p role="status" className="pt:text-muted">
          {t('No name matches. Try fewer letters.')}
        </p>
      )}
      <div
        ref={scrollToChosen}
        className="pt:relative pt:-m-1 pt:flex pt:flex-col pt:gap-3 pt:p-1 pt:[scrollbar-width:thin] pt:sm:overflow-y-auto"
      >
        {first &&
          groups.map(([title, listed]) => (
            <div key={title} role="group" aria-label={title} className="pt:flex pt:flex-wrap pt:gap-1">
              <p aria-hidden className="pt:w-full pt:text-xs pt:font-semibold pt:text-muted">
                {title}
              </p>
              {listed.map((term) => (
                <button
                  key={term}
                  type="button"
                  aria-pressed={term === chosen}
                  className={CHIP}
                  onClick={() => onChoose(term)}
                >
                  {terms[term][0]}
                </button>
              ))}
            </div>
          ))}
      </div>
    </div>
  );
}

/** The words of Life, each with a moving example. It needs no board. */
export default function Glossary({ term: first = 'glider', onClose }: { term?: Term; onClose: () => void }) {
  const t = useTranslate();
  const wording = useWording();
  const [term, setTerm] = useState(first);
  const article = useRef<HTMLElement>(null);
  if (!wording) return null;
  const [name, meaning] = wording.terms[term];

  function choose(chosen: Term) {
    setTerm(chosen);
    // On a phone the list is below the meaning, and longer than the screen.
    article.current!.scrollIntoView?.({ block: 'nearest' });
  }

  return (
    <Dialog wide title={t('Glossary')} onClose={onClose}>
      <div className="pt:flex pt:flex-col pt:gap-5 pt:sm:h-122 pt:sm:flex-row">
        <article
          ref={article}
          className="pt:flex pt:min-w-0 pt:flex-1 pt:scroll-mt-2 pt:flex-col pt:justify-between pt:gap-3"
        >
          <div aria-live="polite">
            <h3 className="pt:mb-1 pt:text-lg pt:font-semibold">{name}</h3>
            <p>{meaning}</p>
          </div>
          <Example example={EXAMPLES[term]} term={name} onOpened={onClose} />
        </article>
        <TermList wording={wording} chosen={term} onChoose={choose} />
      </div>
    </Dialog>
  );
}
