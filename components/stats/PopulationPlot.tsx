import { greater } from '../../domain/cells/index.ts';
import { chartColumns, type ChartColumn, type Series } from '../../domain/view/index.ts';
import { useFate, useLife, useThrottledLife } from '../../hooks/react/index.ts';
import { settlingGeneration } from '../../hooks/store/index.ts';

const WIDTH = 600;
const HEIGHT = 100;
const SHORTEST_AXIS = 100n;

/** The timeline and the chart show the same columns, which are worked out for whichever asks first. */
const plotted = new WeakMap<Series, { edge: bigint; columns: ChartColumn[] }>();

function columnsOf(series: Series, edge: bigint): ChartColumn[] {
  if (plotted.get(series)?.edge !== edge)
    plotted.set(series, { edge, columns: chartColumns(series, edge, WIDTH) });
  return plotted.get(series)!.columns;
}

/** From the start to the furthest generation reached, or a little past the fate if that lies ahead. */
export function useTimeAxis() {
  const first = useLife(({ doc }) => doc.start.generation);
  const furthest = useThrottledLife((state) => state.furthest);
  const series = useThrottledLife((state) => state.series);
  const settling = settlingGeneration(useFate()?.verdict);
  const pastSettling = settling === undefined ? first : settling + (settling - first) / 8n;
  const edge = greater(greater(furthest, pastSettling), first + SHORTEST_AXIS);
  const columns = series ? columnsOf(series, edge) : [];
  const peak = Math.max(0, ...columns.map(({ most }) => most));
  return { first, edge, settling, columns, peak };
}

type Axis = ReturnType<typeof useTimeAxis>;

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

/** Fills its positioned parent. What lies ahead of the present generation is grey, and a diamond marks the fate. */
export function PopulationPlot({ axis: { first, edge, settling, columns, peak } }: { axis: Axis }) {
  const generation = useThrottledLife(({ world }) => world.generation);
  const along = (at: bigint) => Math.min(1, Number(at - first) / Number(edge - first));
  const present = along(generation);
  const played = columns.filter(({ at }) => at <= present);
  return (
    <div aria-hidden className="pt:pointer-events-none pt:absolute pt:inset-0 pt:border-b">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" className="pt:size-full">
        <Curve columns={columns.slice(Math.max(0, played.length - 1))} peak={peak} className="pt:text-edge" />
        <Curve columns={played} peak={peak} className="pt:text-accent" />
      </svg>
      {settling !== undefined && (
        <div
          className="pt:absolute pt:inset-y-0 pt:border-l pt:border-dashed pt:border-muted"
          style={{ left: `${along(settling) * 100}%` }}
        >
          <div className="pt:-ml-1 pt:size-1.75 pt:rotate-45 pt:bg-ink" />
        </div>
      )}
      <div
        className="pt:absolute pt:inset-y-0 pt:-ml-px pt:w-0.5 pt:bg-accent"
        style={{ left: `${present * 100}%` }}
      >
        <div className="pt:absolute pt:-bottom-1.25 pt:-left-1 pt:size-2.5 pt:rounded-full pt:bg-accent" />
      </div>
    </div>
  );
}
