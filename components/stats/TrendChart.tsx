import type { Sample } from '../../domain/fate/index.ts';
import { useFigure, useTranslate } from '../../hooks/react/index.ts';

/** The plot, and the room beside and below it for the axes' numbers. */
const PLOT = { left: 30, right: 232, top: 6, bottom: 100 };
const VIEW_BOX = '0 0 240 116';
const MOST_TICKS = 5;

/** A logarithmic axis from one power of ten to another, with a tick at every few of them. */
function axisOf(values: readonly number[], from: number, to: number) {
  const least = Math.floor(Math.log10(Math.min(...values)));
  const most = Math.max(least + 1, Math.ceil(Math.log10(Math.max(...values))));
  const step = Math.ceil((most - least + 1) / MOST_TICKS);
  return {
    at: (power: number) => from + ((to - from) * (power - least)) / (most - least),
    ticks: Array.from({ length: Math.floor((most - least) / step) + 1 }, (_, i) => least + i * step),
  };
}

const PowerOfTen = ({ power }: { power: number }) =>
  power < 3 ? (
    10 ** power
  ) : (
    <>
      10
      <tspan dy={-4} fontSize={8}>
        {power}
      </tspan>
    </>
  );

/** The population against time on logarithmic axes, where a power of the time is a straight line. */
export function TrendChart({ samples }: { samples: readonly Sample[] }) {
  const t = useTranslate();
  const figure = useFigure(9);
  const shown = samples.filter(({ cells }) => cells > 0);
  if (shown.length < 2) return null;
  const [times, counts] = [shown.map(({ time }) => time), shown.map(({ cells }) => cells)];
  const across = axisOf(times, PLOT.left, PLOT.right);
  const up = axisOf(counts, PLOT.bottom, PLOT.top);
  const points = shown.map(({ time, cells }) => [across.at(Math.log10(time)), up.at(Math.log10(cells))]);
  const description = t('Over {generations} generations, the population lies between {least} and {most}.', {
    generations: figure(times.at(-1)!),
    least: figure(Math.min(...counts)),
    most: figure(Math.max(...counts)),
  });
  return (
    <figure className="pt:w-full pt:max-w-80 pt:text-muted">
      <svg
        viewBox={VIEW_BOX}
        role="img"
        aria-label={description}
        fontSize={10}
        fill="currentColor"
        className="pt:block pt:w-full"
      >
        {across.ticks.map((power) => (
          <g key={power} transform={`translate(${across.at(power)})`}>
            <path d={`M0,${PLOT.top}V${PLOT.bottom}`} stroke="currentColor" opacity={0.2} />
            <text y={PLOT.bottom + 14} textAnchor="middle">
              <PowerOfTen power={power} />
            </text>
          </g>
        ))}
        {up.ticks.map((power) => (
          <g key={power} transform={`translate(0,${up.at(power)})`}>
            <path d={`M${PLOT.left},0H${PLOT.right}`} stroke="currentColor" opacity={0.2} />
            <text x={PLOT.left - 4} y={5} textAnchor="end">
              <PowerOfTen power={power} />
            </text>
          </g>
        ))}
        <polyline
          points={points.join(' ')}
          fill="none"
          stroke="currentColor"
          strokeWidth={1.25}
          strokeLinejoin="round"
          className="pt:text-accent"
        />
      </svg>
      <figcaption className="pt:mt-1 pt:text-xs">
        {t('Population by generation, on logarithmic axes')}
      </figcaption>
    </figure>
  );
}
