import type { PlaneWorld } from '../../world/world.ts';
import type { Search } from '../search.ts';
import type { Work } from '../work.ts';
import { stationAt, type Station } from './survey.ts';
import { rounded, type Trend } from './trend.ts';

/** Samples miss the very bottom of a tooth, so a fall to this share of its peak is looked into. */
const WORTH_A_LOOK = 0.7;
/** The bottom itself must be below this share of the peak. */
const COLLAPSED = 0.1;
/** Each round narrows the time of a collapse to a quarter. */
const ROUNDS = 6;
const STEPS_PER_ROUND = 8;
/** How much the factor may differ from one tooth to the next, and how near it must be to pass for a whole number. */
const TOLERANCE = 0.1;
const NEARLY_WHOLE = 0.005;

const indexOfLeast = (stations: readonly Station[]) =>
  stations.reduce((least, { cells }, i) => (cells < stations[least]!.cells ? i : least), 0);

/** The places where the population is well below the peak before it, and lower than on either side. */
function dipsIn(stations: readonly Station[]): { index: number; peak: number }[] {
  const dips = [];
  let peak = 0;
  for (const [index, { cells }] of stations.slice(0, -1).entries()) {
    peak = Math.max(peak, cells);
    if (cells > peak * WORTH_A_LOOK || cells >= stations[index + 1]!.cells) continue;
    dips.push({ index, peak });
    peak = cells;
  }
  return dips;
}

/** The least population between two stations, where it falls and then rises. */
function* bottomBetween(search: Search<PlaneWorld>, first: Station, last: Station): Work<Station | null> {
  let [from, to, bottom] = [first, last, first];
  for (let round = 0; round < ROUNDS; round++) {
    // A power of two is one step for HashLife.
    const step = 2 ** Math.max(0, Math.floor(Math.log2((to.time - from.time) / STEPS_PER_ROUND)));
    const between = [from];
    for (let time = from.time + step; time < to.time; time += step) {
      const station = yield* stationAt(search, between.at(-1)!.world, time);
      if (!station) return null;
      between.push(station);
    }
    const least = indexOfLeast([...between, to]);
    [from, bottom, to] = [between[least - 1] ?? from, between[least] ?? to, between[least + 1] ?? to];
  }
  return bottom;
}

/** Whether the last three collapses came at times that grow by one factor, from ever higher peaks, and are not over. */
export function* sawtoothIn(search: Search<PlaneWorld>, stations: readonly Station[]): Work<Trend | null> {
  const dips = dipsIn(stations).slice(-3);
  if (dips.length < 3 || dips.some(({ peak }, i) => peak < 1.2 * (dips[i - 1]?.peak ?? 0))) return null;
  const times: number[] = [];
  for (const { index, peak } of dips) {
    const bottom = yield* bottomBetween(search, stations[index - 1]!, stations[index + 1]!);
    if (!bottom || bottom.cells > peak * COLLAPSED) return null;
    times.push(bottom.time);
  }
  const [first, second, third] = times as [number, number, number];
  const factor = (third - second) / (second - first);
  const differs = (other: number, by: number) => Math.abs(other / factor - 1) > by;
  const isOverdue = stations.at(-1)!.time > third * factor * (1 + 2 * TOLERANCE);
  if (differs(third / second, TOLERANCE) || isOverdue) return null;
  const whole = Math.round(factor);
  return { shape: 'sawtooth', factor: differs(whole, NEARLY_WHOLE) ? rounded(factor) : whole };
}
