// Tells smooth curves apart by how much the population gains in each doubling of the time.
import { SAMPLES_PER_DOUBLING } from './survey.ts';
import { mean, rounded, type Sample, type Trend } from './trend.ts';

/** A curve is judged on the later half of the doublings, within these bounds. */
const DOUBLINGS = { least: 4, most: 20 };
/** Slow curves need this many, as a short stretch of anything looks level or logarithmic. */
const SLOW_DOUBLINGS = 8;
/** How far the exponent of one doubling may stray from that of all, and how near that must be to get a name. */
const SCATTER = 0.3;
const NEAR = 0.07;
const NAMED_POWERS = [
  [0.5, 'square root'],
  [1, 'linear'],
  [2, 'quadratic'],
] as const;

const gainsOf = (values: readonly number[]) => values.slice(1).map((value, i) => value - values[i]!);

/** Whether values rise by about as much in their second half as in their first. */
function risesEvenly(values: readonly number[]): boolean {
  const half = (values.length - 1) >> 1;
  const [early, late] = [values[half]! - values[0]!, values.at(-1)! - values.at(-1 - half)!];
  return early > 0 && late > early * 0.7 && late < early / 0.7 && gainsOf(values).every((gain) => gain >= 0);
}

/** The mean population of each of the last whole doublings. */
function lastDoublings(samples: readonly Sample[]): number[] {
  const whole = Math.floor(samples.length / SAMPLES_PER_DOUBLING);
  const count = Math.min(DOUBLINGS.most, Math.max(DOUBLINGS.least, whole >> 1));
  if (count > whole) return [];
  return Array.from({ length: count }, (_, i) => {
    const from = samples.length - (count - i) * SAMPLES_PER_DOUBLING;
    return mean(samples.slice(from, from + SAMPLES_PER_DOUBLING).map(({ cells }) => cells));
  });
}

/** The power of the time that these gains, one for each doubling, belong to. */
function powerOf(gains: readonly number[]): Trend | null {
  if (gains.some((gain) => gain <= 0)) return null;
  const rates = gains.map((gain, i) => gain / 2 ** i);
  const rise = mean(gainsOf(rates));
  const risesEachTime = gainsOf(rates).every((own) => own > rise / 1.5 && own < rise * 1.5);
  if (rates.length >= DOUBLINGS.least && risesEachTime && rise > rates[0]! / 1000)
    return { shape: 't log t' };
  const exponents = gainsOf(gains.map(Math.log2));
  const exponent = mean(exponents);
  if (exponent < SCATTER || exponents.some((own) => Math.abs(own - exponent) > SCATTER)) return null;
  const named = NAMED_POWERS.find(([power]) => Math.abs(power - exponent) < NEAR);
  return named ? { shape: named[1] } : { shape: 'power', exponent: rounded(exponent) };
}

/** For growth that is too ragged, or too short, to keep an exponent: whether it stays near a straight line. */
function isStraight(samples: readonly Sample[]): boolean {
  const recent = samples.slice(-3 * SAMPLES_PER_DOUBLING);
  const [first, last] = [recent[0]!, recent.at(-1)!];
  const gain = last.cells - first.cells;
  const onLine = (time: number) => first.cells + (gain * (time - first.time)) / (last.time - first.time);
  return gain > first.cells && recent.every(({ time, cells }) => Math.abs(cells - onLine(time)) < gain / 20);
}

/** The curve that a survey's samples end on, if they keep to one. */
export function curveOf(samples: readonly Sample[]): Trend | null {
  const means = lastDoublings(samples);
  if (means.length === 0) return null;
  if (means.length >= SLOW_DOUBLINGS) {
    if (risesEvenly(means)) return { shape: 'logarithmic' };
    if (Math.max(...means) < Math.min(...means) * 1.02) return { shape: 'level' };
  }
  return powerOf(gainsOf(means)) ?? (isStraight(samples) ? { shape: 'linear' } : null);
}
