import { describeKind, describeName, type CensusRow, type Outcome } from '../../domain/fate/index.ts';
import { excerpt } from '../../domain/text/index.ts';
import type { Translate } from '../../hooks/react/index.ts';

export const objectName = (t: Translate, row: CensusRow): string =>
  row.name ? t(describeName(row.name)) : excerpt(row.apgcode ?? t(describeKind(row)), 24);

/** Such as `blinker ×4, glider`. */
export const listOfObjects = (t: Translate, rows: readonly CensusRow[]): string =>
  rows
    .map((row) => objectName(t, row) + (row.count > 1 ? ` ${t('×{count}', { count: row.count })}` : ''))
    .join(', ');

interface Filter<T> {
  readonly value: string;
  readonly label: string;
  /** In the order in which to show them. */
  readonly matches: readonly T[];
}

const kindKey = ({ apgcode, picture }: CensusRow) => apgcode ?? JSON.stringify(picture.cells);
export const objectCount = ({ objects }: Outcome): number =>
  objects.reduce((sum, { count }) => sum + count, 0);

/** One filter for each object that is ever left, with the cleanest of those outcomes first. */
function byObject<T extends Outcome>(t: Translate, outcomes: readonly T[]): Filter<T>[] {
  const filters = new Map<string, Filter<T> & { matches: T[] }>();
  for (const outcome of outcomes.toSorted((a, b) => objectCount(a) - objectCount(b))) {
    for (const row of outcome.objects) {
      const value = kindKey(row);
      const label = t('Leaves: {object}', { object: objectName(t, row) });
      if (!filters.has(value)) filters.set(value, { value, label, matches: [] });
      filters.get(value)!.matches.push(outcome);
    }
  }
  return [...filters.values()].sort((a, b) => a.label.localeCompare(b.label));
}

export const filtersFor = <T extends Outcome>(t: Translate, outcomes: readonly T[]): Filter<T>[] => [
  { value: 'all', label: t('Every outcome'), matches: outcomes },
  {
    value: 'vanishes',
    label: t('Vanishes'),
    matches: outcomes.filter(({ verdict }) => verdict.kind === 'extinct'),
  },
  {
    value: 'ship',
    label: t('Sends out a ship'),
    matches: outcomes.filter(({ objects }) => objects.some(({ kind }) => kind === 'spaceship')),
  },
  ...byObject(t, outcomes),
];
