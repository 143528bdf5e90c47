import { treeBounds, treeCells } from '../../domain/cells/index.ts';
import type { PeriodMap } from '../../domain/fate/index.ts';
import { useTranslate } from '../../hooks/react/index.ts';
import { CAPTION } from '../ui/classes.ts';
import { cssColour, periodColours } from './period-colours.ts';

const MOST_CELLS_DRAWN = 20_000;

function MapPicture({ map }: { map: PeriodMap }) {
  const box = treeBounds(map.tree)!;
  const paths = map.periods.map(() => '');
  for (const { x, y, state } of treeCells(map.tree))
    paths[state - 1] += `M${x - box.x} ${y - box.y}h.9v.9h-.9z`;
  const [width, height] = [Number(box.width), Number(box.height)];
  const margin = Math.max(1, (10 - Math.max(width, height)) / 2);
  return (
    <svg
      aria-hidden
      viewBox={`${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`}
      className="pt:h-32 pt:w-full pt:rounded-lg pt:border pt:bg-board"
    >
      {periodColours(map).map((colour, i) => (
        <path key={i} d={paths[i]} fill={cssColour(colour)} />
      ))}
    </svg>
  );
}

/** The colours of a period map, and with `drawn` the map itself. */
export function PeriodKey({ map, drawn }: { map: PeriodMap; drawn: boolean }) {
  const t = useTranslate();
  const colours = periodColours(map);
  const cellCount = map.periods.reduce((sum, { cells }) => sum + cells, 0);
  return (
    <div role="group" aria-label={t('Period map')} className="pt:flex pt:flex-col pt:gap-1.5">
      <p className={CAPTION}>{t('Period map')}</p>
      {drawn && cellCount <= MOST_CELLS_DRAWN && <MapPicture map={map} />}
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
