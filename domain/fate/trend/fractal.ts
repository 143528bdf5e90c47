// A replicator's copies cancel out at every scale of time, so only a record of each generation shows it.
import { mean, rounded, type Sample, type Trend } from './trend.ts';

const SHORTEST_RECORD = 256;
const LEAST_COLLAPSES = 3;
/** An oscillator swings too, but its mean does not rise. */
const LEAST_EXPONENT = 0.25;
const SAMPLES_PER_DOUBLING = 32;

/** How often the population halves and then doubles again. */
function collapsesIn(populations: readonly number[]): number {
  let [count, peak, low] = [0, 0, Infinity];
  for (const cells of populations) {
    if (cells >= 2 * low) [count, peak, low] = [count + 1, cells, Infinity];
    peak = Math.max(peak, cells);
    if (2 * cells <= peak) low = Math.min(low, cells);
  }
  return count;
}

/** Whether each of the last doublings has had more collapses than the one before, about a rising mean. */
export function fractalIn(populations: readonly number[]): Trend | null {
  const { length } = populations;
  if (length < SHORTEST_RECORD) return null;
  const doublings = [3, 2, 1].map((back) => populations.slice(length >> back, length >> (back - 1)));
  const [early, middle, late] = doublings.map(collapsesIn) as [number, number, number];
  const exponent = Math.log2(mean(doublings[2]!) / mean(doublings[0]!)) / 2;
  const isFractal = late >= LEAST_COLLAPSES && late > middle && middle > early && exponent > LEAST_EXPONENT;
  return isFractal ? { shape: 'fractal', exponent: rounded(exponent) } : null;
}

/** Samples of a record that are close enough to show its collapses. */
export function samplesOf(populations: readonly number[]): Sample[] {
  const count = Math.floor(Math.log2(populations.length - 1) * SAMPLES_PER_DOUBLING);
  const times = new Set(Array.from({ length: count }, (_, i) => Math.round(2 ** (i / SAMPLES_PER_DOUBLING))));
  return [...times].map((time) => ({ time, cells: populations[time]! }));
}
