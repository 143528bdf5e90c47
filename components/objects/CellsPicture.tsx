import type { SVGProps } from 'react';
import type { SmallPoint } from '../../domain/cells/index.ts';
import type { Lattice } from '../../domain/rules/index.ts';
import { cornersOf, SPACINGS } from '../../domain/view/index.ts';

/** The share of its width that a cell is drawn at, which leaves a line between neighbours. */
const FILLED = 0.88;

interface CellsPictureProps {
  lattice: Lattice;
  /** Cells that are drawn alike, with the attributes that say how. */
  groups: readonly ({ cells: readonly SmallPoint[] } & Pick<SVGProps<SVGPathElement>, 'fill' | 'opacity'>)[];
  /** The picture is at least this many cells across, so that a tiny object stays small. */
  leastSide: number;
  className: string;
}

/** A still picture of a few cells, as their lattice lies. */
export function CellsPicture({ lattice, groups, leastSide, className }: CellsPictureProps) {
  const { across, down, slide } = SPACINGS[lattice];
  const middleOf = ({ x, y }: SmallPoint) => ({ x: x * across + y * slide, y: y * down });
  const outlineOf = (cell: SmallPoint) => {
    const { x, y } = middleOf(cell);
    const corners = cornersOf(lattice, (cell.x + cell.y) % 2 !== 0);
    return `M${corners.map(([right, below]) => `${(x + FILLED * right).toFixed(2)} ${(y + FILLED * below).toFixed(2)}`).join('L')}z`;
  };
  const middles = groups.flatMap(({ cells }) => cells.map(middleOf));
  const span = (axis: 'x' | 'y') => {
    const least = middles.reduce((all, middle) => Math.min(all, middle[axis]), Infinity);
    const most = middles.reduce((all, middle) => Math.max(all, middle[axis]), -Infinity);
    const size = Math.max(leastSide, most - least + 2);
    return { start: (least + most - size) / 2, size };
  };
  const [x, y] = [span('x'), span('y')];
  return (
    <svg aria-hidden viewBox={`${x.start} ${y.start} ${x.size} ${y.size}`} className={className}>
      {groups.map(({ cells, ...look }, i) => (
        <path key={i} d={cells.map(outlineOf).join('')} {...look} />
      ))}
    </svg>
  );
}
