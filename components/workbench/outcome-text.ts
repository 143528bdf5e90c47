import { describeKind, type CensusRow } from '../../domain/fate/index.ts';
import { excerpt } from '../../domain/text/index.ts';
import type { Translate } from '../../hooks/react/index.ts';

export const objectName = (t: Translate, row: CensusRow): string =>
  row.name ? t(row.name) : excerpt(row.apgcode ?? t(describeKind(row)), 24);

/** Such as `blinker ×4, glider`. */
export const listOfObjects = (t: Translate, rows: readonly CensusRow[]): string =>
  rows
    .map((row) => objectName(t, row) + (row.count > 1 ? ` ${t('×{count}', { count: row.count })}` : ''))
    .join(', ');
