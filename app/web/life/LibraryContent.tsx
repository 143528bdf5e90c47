import { PatternLibrary } from '../../../components/index.ts';
import { MyPatternsSearchContext } from '../../../components/library/index.ts';
import { folded } from '../../../domain/patterns/index.ts';
import { MyPatterns } from './my-patterns/MyPatterns.tsx';
import { SavedPatternCard } from './my-patterns/StoredCard.tsx';
import type { PatternRecord } from './my-patterns/patterns.ts';
import { usePatterns } from './my-patterns/use-patterns.ts';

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
