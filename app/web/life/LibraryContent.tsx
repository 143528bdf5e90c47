import { PatternLibrary } from '../../../components/library/PatternLibrary.tsx';
import { MyPatternsSearchContext } from '../../../components/library/search-context.ts';
import { folded } from '../../../domain/patterns/catalogue.ts';
import { MyPatterns } from './saving/MyPatterns.tsx';
import type { PatternRecord } from './saving/patterns.ts';
import { SavedPatternCard } from './saving/StoredCard.tsx';
import { usePatterns } from './saving/use-patterns.ts';

function matches({ name, author = '', comments = [] }: PatternRecord, query: string): boolean {
  const text = folded([name, author, ...comments].join(' '));
  const words = folded(query).split(/\s+/);
  return words.every((word) => text.includes(word));
}

export default function LibraryContent() {
  const { patterns = [] } = usePatterns();
  const search = (query: string) =>
    patterns
      .filter(({ record }) => matches(record, query))
      .map(({ key, record }) => <SavedPatternCard key={key} record={record} />);

  return (
    <MyPatternsSearchContext.Provider value={search}>
      <PatternLibrary className="pt:min-h-0 pt:flex-1">
        <MyPatterns />
      </PatternLibrary>
    </MyPatternsSearchContext.Provider>
  );
}
