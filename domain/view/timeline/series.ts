export interface Sample {
  readonly generation: bigint;
  readonly population: bigint;
}

/** The population over a run: every generation at first, and after that the ones that were shown. */
export interface Series {
  readonly first: bigint;
  /** Entry i is the population at generation `first + i`. */
  readonly exact: Float64Array;
  /** By ascending generation. */
  readonly samples: readonly Sample[];
}

const MAX_SAMPLES = 2000;

export const emptySeries = (first: bigint): Series => ({ first, exact: new Float64Array(), samples: [] });

/** When the list is full, samples are thinned to an even spacing. */
export function withSample(series: Series, sample: Sample): Series {
  const { samples, first, exact } = series;
  if (sample.generation - first < exact.length) return series;
  const before = samples.findLastIndex(({ generation }) => generation <= sample.generation);
  if (samples[before]?.generation === sample.generation) return series;
  const all = [...samples.slice(0, before + 1), sample, ...samples.slice(before + 1)];
  if (all.length <= MAX_SAMPLES) return { ...series, samples: all };
  const spacing = (all.at(-1)!.generation - all[0]!.generation) / BigInt(MAX_SAMPLES / 2) + 1n;
  const endsItsSpan = ({ generation }: Sample, i: number) =>
    !all[i + 1] || generation / spacing !== all[i + 1]!.generation / spacing;
  return { ...series, samples: all.filter(endsItsSpan) };
}

/** Calls `visit` for every known generation up to `last`, with its distance from the first. */
function eachPoint(
  { first, exact, samples }: Series,
  last: bigint,
  visit: (offset: number | bigint, population: number | bigint) => void,
) {
  const count = Math.min(exact.length, Number(last - first) + 1);
  for (let offset = 0; offset < count; offset++) visit(offset, exact[offset]!);
  for (const { generation, population } of samples) {
    if (generation - first >= exact.length && generation <= last) visit(generation - first, population);
  }
}

export interface ChartColumn {
  /** From 0 at the first generation to 1 at the right edge. */
  readonly at: number;
  readonly least: number;
  readonly most: number;
  /** Whether a jump left a visible stretch before it unknown. */
  readonly afterGap: boolean;
}

const GAP_COLUMNS = 12;

/** The series up to `edge`, reduced to a chart's width. Peaks survive. */
export function chartColumns(series: Series, edge: bigint, width: number): ChartColumn[] {
  const span = Number(edge - series.first) || 1;
  const columns: { at: number; least: number; most: number; afterGap: boolean }[] = [];
  eachPoint(series, edge, (offset, count) => {
    const at = Number(offset) / span;
    const population = Math.min(Number(count), Number.MAX_VALUE);
    const open = columns.at(-1);
    const distance = open ? (at - open.at) * width : 0;
    if (!open || distance >= 1) {
      const afterGap = distance > Math.max(GAP_COLUMNS, (1.5 * width) / span);
      columns.push({ at, least: population, most: population, afterGap });
    } else {
      open.least = Math.min(open.least, population);
      open.most = Math.max(open.most, population);
    }
  });
  return columns;
}

export function seriesAsCsv(series: Series, last: bigint): string {
  const lines = ['generation,population'];
  eachPoint(series, last, (offset, population) =>
    lines.push(`${series.first + BigInt(offset)},${population}`),
  );
  return `${lines.join('\r\n')}\r\n`;
}
