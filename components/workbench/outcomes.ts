import { describeKind, describeName, type CensusRow, type Collision } from '../../domain/fate/index.ts';
import { excerpt } from '../../domain/text/index.ts';
import type { Translate } from '../../hooks/react/index.ts';

export const objectName = (t: Translate, row: CensusRow): string =>
  row.name ? t(describeName(row.name)) : excerpt(row.apgcode ?? t(describeKind(row)), 24);

/** Such as `blinker ×4, glider`. */
export const listOfObjects = (t: Translate, rows: readonly CensusRow[]): string =>
  rows
    .map((row) => objectName(t, row) + (row.count > 1 ? ` ${t('×{count}', { count: row.count })}` : ''))
    .join(', ');

interface Filter {
  readonly value: string;
  readonly label: string;
  /** In the order in which to show them. */
  readonly matches: readonly Collision[];
}

const kindKey = ({ apgcode, picture }: CensusRow) => apgcode ?? JSON.stringify(picture.cells);
const objectCount = ({ objects }: Collision) => objects.reduce((sum, { count }) => sum + count, 0);

/** One filter for each object that some collision leaves, with the cleanest of those collisions first. */
function byObject(t: Translate, collisions: readonly Collision[]): Filter[] {
  const filters = new Map<string, Filter & { matches: Collision[] }>();
  for (const collision of collisions.toSorted((a, b) => objectCount(a) - objectCount(b))) {
    for (const row of collision.objects) {
      const value = kindKey(row);
      const label = t('Leaves: {object}', { object: objectName(t, row) });
      if (!filters.has(value)) filters.set(value, { value, label, matches: [] });
      filters.get(value)!.matches.push(collision);
    }
  }
  return [...filters.values()].sort((a, b) => a.label.localeCompare(b.label));
}

export const filtersFor = (t: Translate, collisions: readonly Collision[]): Filter[] => [
  { value: 'all', label: t('Every outcome'), matches: collisions },
  {
    value: 'vanishes',
    label: t('Vanishes'),
    matches: collisions.filter(({ verdict }) => verdict.kind === 'extinct'),
  },
  {
    value: 'ship',
    label: t('Sends out a ship'),
    matches: collisions.filter(({ objects }) => objects.some(({ kind }) => kind === 'spaceship')),
  },
  ...byObject(t, collisions),
];
