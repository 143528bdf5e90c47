import { useMemo } from 'react';
import { depthFor, point, treeFromCells } from '../../domain/cells/index.ts';
import type { CensusRow } from '../../domain/fate/index.ts';
import { PLANE, worldOfTree, type World } from '../../domain/world/index.ts';
import { useLife } from '../../hooks/react/index.ts';
import ObjectCard from './ObjectCard.tsx';

function worldOfRow({ picture }: CensusRow, { rule }: World): World {
  const cells = picture.cells.map(({ x, y, state }) => ({ ...point(x, y), state }));
  return worldOfTree(rule, PLANE, treeFromCells(cells, depthFor(rule.states)));
}

/** The card of one kind of object in the board's census. */
export function CensusCard({ row }: { row: CensusRow }) {
  const start = useLife((state) => state.doc.start);
  const world = useMemo(() => worldOfRow(row, start), [row, start]);
  return <ObjectCard world={world} />;
}
