import { memo } from 'react';
import { ALIVE } from '../../domain/cells/index.ts';
import { describeKind, describeName, type CensusRow } from '../../domain/fate/index.ts';
import type { Lattice } from '../../domain/rules/index.ts';
import { msg } from '../../domain/text/index.ts';
import { useTranslate } from '../../hooks/react/index.ts';
import { CellsPicture } from './CellsPicture.tsx';

const kindOf = (row: CensusRow) => (row.escaping ? msg('Escaping ship') : describeKind(row));

/** One kind of object with its picture and count, to go inside a flex row. */
export const CensusEntry = memo(function CensusEntry({ row, lattice }: { row: CensusRow; lattice: Lattice }) {
  const t = useTranslate();
  const { cells } = row.picture;
  return (
    <>
      <CellsPicture
        lattice={lattice}
        groups={[
          { cells: cells.filter(({ state }) => state === ALIVE) },
          { cells: cells.filter(({ state }) => state !== ALIVE), opacity: 0.4 },
        ]}
        leastSide={5}
        className="pt:size-9 pt:rounded-md pt:border pt:bg-board pt:fill-cell"
      />
      <span className="pt:flex pt:min-w-0 pt:flex-1 pt:flex-col pt:leading-tight">
        <span className="pt:truncate pt:font-medium pt:first-letter:uppercase">
          {row.name ? t(describeName(row.name)) : t('Unnamed object')}
        </span>{' '}
        <span className="pt:truncate pt:text-xs pt:text-muted">
          {[t(kindOf(row)), !row.name && row.apgcode].filter(Boolean).join(' · ')}
        </span>
      </span>{' '}
      <span className="pt:font-semibold">{t('×{count}', { count: row.count })}</span>
    </>
  );
});
