import { useMemo } from 'react';
import { depthFor, point, treeFromCells } from '../../domain/cells/index.ts';
import type { CensusRow } from '../../domain/fate/index.ts';
import { behaviourOf } from '../../domain/rules/index.ts';
import { PLANE, worldOfTree, type World } from '../../domain/world/index.ts';
import { useFate, useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { toggleCensusRow } from '../../hooks/store/index.ts';
import { CensusEntry, nameOf } from '../objects/CensusEntry.tsx';
import { ObjectCard } from '../objects/ObjectCard.tsx';
import { ObjectRow } from '../objects/ObjectRow.tsx';
import { WhereFrom } from '../objects/WhereFrom.tsx';
import { Section } from './Section.tsx';

function worldOfRow({ picture }: CensusRow, { rule }: World): World {
  const cells = picture.cells.map(({ x, y, state }) => ({ ...point(x, y), state }));
  return worldOfTree(rule, PLANE, treeFromCells(cells, depthFor(rule.states)));
}

/** The card of one kind of object in the board's census. */
function CensusCard({ row, settling }: { row: CensusRow; settling: bigint }) {
  const t = useTranslate();
  const start = useLife((state) => state.doc.start);
  const world = useMemo(() => worldOfRow(row, start), [row, start]);
  return (
    <>
      <WhereFrom name={t(nameOf(row))} settling={settling} objects={row.trajectories} />
      {/* An object that needs a wall to be stable has no code, and cannot be shown alone. */}
      {row.apgcode && <ObjectCard world={world} />}
    </>
  );
}

const MOST_ROWS = 60;

export function Census() {
  const t = useTranslate();
  const store = useLifeStore();
  const fate = useFate();
  const chosen = useLife(({ highlighted }) => highlighted?.row);
  const lattice = useLife(({ world }) => behaviourOf(world.rule).lattice);
  if (!fate?.census?.rows.length) return null;
  const { rows, generation } = fate.census;
  return (
    <Section title={t('What is left')}>
      <ul className="pt:-mx-2">
        {rows.slice(0, MOST_ROWS).map((row, i) => (
          <ObjectRow
            key={i}
            isChosen={row === chosen}
            title={row.apgcode}
            onToggle={() => toggleCensusRow(store, row)}
            card={<CensusCard row={row} settling={generation} />}
          >
            <CensusEntry row={row} lattice={lattice} />
          </ObjectRow>
        ))}
      </ul>
      {rows.length > MOST_ROWS && (
        <p className="pt:text-muted">
          {t('And {count} rarer {count|kind|kinds}.', { count: rows.length - MOST_ROWS })}
        </p>
      )}
    </Section>
  );
}
