import { PatternLibrary } from '../../../../components/index.ts';
import { MyPatternsSearchContext, OwnShelvesContext } from '../../../../components/library/index.ts';
import { AddShelf, useKeptShelves } from '../shelves/KeptShelves.tsx';
import { MyPatterns } from './MyPatterns.tsx';
import { usePatterns } from './patterns.ts';
import { matchesQuery } from './stored-document.ts';
import { StoredCard } from './StoredCard.tsx';

export default function LibraryContent() {
  const { patterns = [] } = usePatterns();
  const shelves = useKeptShelves();
  const search = (query: string) =>
    patterns
      .filter(({ record }) => matchesQuery(record.fields, query))
      .map(({ key, record }) => <StoredCard key={key} stored={record} />);

  return (
    <MyPatternsSearchContext.Provider value={search}>
      <OwnShelvesContext.Provider value={shelves}>
        <PatternLibrary className="pt:min-h-0 pt:flex-1">
          <MyPatterns />
          <AddShelf />
        </PatternLibrary>
      </OwnShelvesContext.Provider>
    </MyPatternsSearchContext.Provider>
  );
}
