import { useMemo } from 'react';
import { behaviourOf } from '../../domain/rules/index.ts';
import { spotsOf, treeOfPicture } from '../../domain/tasks/index.ts';
import { attempt } from '../../domain/text/index.ts';
import { useLife } from '../../hooks/react/index.ts';
import { CellsPicture } from '../objects/CellsPicture.tsx';
import { classes } from '../ui/classes.ts';

/** A piece, or the picture of a goal. Nothing if it is empty or cannot be read. */
export function RlePicture({ cells, className }: { cells: string; className: string }) {
  const rule = useLife(({ doc }) => doc.start.rule);
  const spots = useMemo(
    () => attempt(() => spotsOf(treeOfPicture({ x: 0, y: 0, cells }, rule))),
    [cells, rule],
  );
  if (!spots.ok || spots.value.length === 0) return null;
  return (
    <CellsPicture
      lattice={behaviourOf(rule).lattice}
      groups={[{ cells: spots.value.map(([x, y]) => ({ x, y })), fill: 'currentColor' }]}
      leastSide={4}
      className={classes('pt:shrink-0 pt:text-cell', className)}
    />
  );
}
