import { useMemo } from 'react';
import { chartColumns, type ChartColumn } from '../../domain/view/index.ts';
import { useFigure, useThrottledLife, useTranslate } from '../../hooks/react/index.ts';
import { useTimeAxis } from './time-axis.ts';

const WIDTH = 600;
const HEIGHT = 100;

function Curve({ columns, peak, className }: { columns: ChartColumn[]; peak: number; className: string }) {
  if (columns.length === 0) return null;
  const x = (at: number) => (at * WIDTH).toFixed(1);
  const y = (population: number) => (HEIGHT - (population / (peak || 1)) * HEIGHT * 0.92).toFixed(1);
  const stems = columns.map(({ at, least, most }) => `${x(at)},${y(least)} ${x(at)},${y(most)}`);
  const known = stems.map((stem, i) => (i === 0 || columns[i]!.afterGap ? 'M' : 'L') + stem);
  const gaps = stems.map((stem, i) => (i > 0 && columns[i]!.afterGap ? `M${stems[i - 1]}L${stem}` : ''));
  return (
    <g className={className} fill="none" stroke="currentColor" strokeWidth={1.25} strokeLinejoin="round">
      <polygon
        points={`${x(columns[0]!.at)},${HEIGHT} ${stems.join(' ')} ${x(columns.at(-1)!.at)},${HEIGHT}`}
        fill="currentColor"
        fillOpacity={0.16}
        stroke="none"
      />
      <path d={known.join('')} vectorEffect="non-scaling-stroke" />
      <path d={gaps.join('')} vectorEffect="non-scaling-stroke" strokeDasharray="2 4" />
    </g>
  );
}

/** What lies ahead of the present generation is grey. */
export function PopulationChart() {
  const t = useTranslate();
  const figure = useFigure(9);
  const { first, edge, along } = useTimeAxis();
  const series = useThrottledLife((state) => state.series);
  const present = along(useThrottledLife(({ world }) => world.generation));
  const columns = useMemo(() => (series ? chartColumns(series, edge, WIDTH) : []), [series, edge]);
  const played = columns.filter(({ at }) => at <= present);
  const peak = Math.max(0, ...columns.map(({ most }) => most));
  const figures = { first: figure(first), last: figure(edge), peak: figure(peak) };
  return (
    <div
      role="img"
      aria-label={t(
        'A chart of the population from generation {first} to {last}. Its peak is {peak}.',
        figures,
      )}
    >
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        className="pt:block pt:h-14 pt:w-full pt:border-b"
      >
        <Curve columns={columns.slice(Math.max(0, played.length - 1))} peak={peak} className="pt:text-edge" />
        <Curve columns={played} peak={peak} className="pt:text-accent" />
      </svg>
      <div className="pt:mt-1 pt:flex pt:justify-between pt:text-xs pt:text-muted">
        <span>{figures.first}</span>
        <span>{t('peak {peak}', figures)}</span>
        <span>{figures.last}</span>
      </div>
    </div>
  );
}
