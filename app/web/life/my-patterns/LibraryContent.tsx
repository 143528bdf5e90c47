import { PatternLibrary } from '../../../../components/index.ts';
import { MyPatternsSearchContext } from '../../../../components/library/index.ts';
import { MyPatterns } from './MyPatterns.tsx';
import { usePatterns } from './patterns.ts';
import { matchesQuery } from './stored-document.ts';
import { StoredCard } from './StoredCard.tsx';

export default function LibraryContent() {
  const { patterns = [] } = usePatterns();
  const search = (query: string) =>
    patterns
      .filter(({ record }) => matchesQuery(record.fields, query))
      .map(({ key, record }) => <StoredCard key={key} stored={record} />);

  return (
    <MyPatternsSearchContext.Provider value={search}>
      <PatternLibrary className="pt:min-h-0 pt:flex-1">
        <MyPatterns />
      </PatternLibrary>
    </MyPatternsSearchContext.Provider>
  );
}
