import { treeBounds, treeCells, type SmallPoint } from '../../domain/cells/index.ts';
import type { PeriodMap } from '../../domain/fate/index.ts';
import type { Lattice } from '../../domain/rules/index.ts';
import { useTranslate } from '../../hooks/react/index.ts';
import { CAPTION } from '../ui/classes.ts';
import { CellsPicture } from './CellsPicture.tsx';

const STATOR = 0x7d858f;
/** From the whole period down. They stand out from a light board and from a dark one. */
const ROTOR = [
  0xe8710a, 0x3b82f6, 0xd6409f, 0x22a55b, 0x9467f0, 0xcaa400, 0x16aec4, 0xe5484d, 0x8a9a2b, 0xa9744f,
];

/** As 0xRRGGBB, in the order of the map's periods. */
export const periodColours = ({ periods }: PeriodMap): number[] =>
  periods.map(({ period }, i) => (period === 1 ? STATOR : ROTOR[(periods.length - 1 - i) % ROTOR.length]!));

const cssColour = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;

const MOST_CELLS_DRAWN = 20_000;

function MapPicture({ map, lattice }: { map: PeriodMap; lattice: Lattice }) {
  const box = treeBounds(map.tree)!;
  // An even corner leaves triangles pointing as they do.
  const [left, top] = [box.x & ~1n, box.y & ~1n];
  const groups = periodColours(map).map((colour) => ({ cells: [] as SmallPoint[], fill: cssColour(colour) }));
  for (const { x, y, state } of treeCells(map.tree))
    groups[state - 1]?.cells.push({ x: Number(x - left), y: Number(y - top) });
  return (
    <CellsPicture
      lattice={lattice}
      groups={groups}
      leastSide={10}
      className="pt:h-32 pt:w-full pt:rounded-lg pt:border pt:bg-board"
    />
  );
}

/** The colours of a period map, and the map itself if there is a lattice to draw it on. */
export function PeriodKey({ map, drawnOn }: { map: PeriodMap; drawnOn?: Lattice }) {
  const t = useTranslate();
  const colours = periodColours(map);
  const cellCount = map.periods.reduce((sum, { cells }) => sum + cells, 0);
  return (
    <div role="group" aria-label={t('Period map')} className="pt:flex pt:flex-col pt:gap-1.5">
      <p className={CAPTION}>{t('Period map')}</p>
      {drawnOn && cellCount <= MOST_CELLS_DRAWN && <MapPicture map={map} lattice={drawnOn} />}
      <ul className="pt:text-[13px]">
        {map.periods.map(({ period, cells }, i) => (
          <li key={period} className="pt:flex pt:items-center pt:gap-2 pt:py-0.5">
            <svg aria-hidden viewBox="0 0 1 1" className="pt:size-3">
              <rect width={1} height={1} rx={0.2} fill={cssColour(colours[i]!)} />
            </svg>
            <span className="pt:flex-1">
              {period === 1 ? t('Stator') : t('Rotor, period {period}', { period })}
            </span>{' '}
            <span className="pt:text-muted">{t('{cells} {cells|cell|cells}', { cells })}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
