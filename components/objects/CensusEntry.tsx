import { memo } from 'react';
import { ALIVE } from '../../domain/cells/index.ts';
import { describeKind, describeName, type CensusRow } from '../../domain/fate/index.ts';
import type { Lattice } from '../../domain/rules/index.ts';
import { msg } from '../../domain/text/index.ts';
import { useTranslate } from '../../hooks/react/index.ts';
import { CellsPicture } from './CellsPicture.tsx';
import { OBJECT_PICTURE, ObjectLine } from './ObjectRow.tsx';

export const nameOf = ({ name }: CensusRow) => (name ? describeName(name) : msg('Unnamed object'));

const kindOf = (row: CensusRow) => (row.escaping ? msg('Escaping ship') : describeKind(row));

export const CensusEntry = memo(function CensusEntry({ row, lattice }: { row: CensusRow; lattice: Lattice }) {
  const t = useTranslate();
  const { cells } = row.picture;
  const picture = (
    <CellsPicture
      lattice={lattice}
      groups={[
        { cells: cells.filter(({ state }) => state === ALIVE) },
        { cells: cells.filter(({ state }) => state !== ALIVE), opacity: 0.4 },
      ]}
      leastSide={5}
      className={OBJECT_PICTURE}
    />
  );
  const caption = [t(kindOf(row)), !row.name && row.apgcode].filter(Boolean).join(' · ');
  return <ObjectLine picture={picture} name={t(nameOf(row))} caption={caption} count={row.count} />;
});
