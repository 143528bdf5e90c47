import { lcm } from '../../cells/arithmetic.ts';

/** For the last `length` generations, each phase of the population has gained the same in every `period`. */
export interface Progression {
  readonly period: number;
  readonly length: number;
  /** The gain in one period, averaged over its phases. */
  readonly gain: number;
  /** The population at any number of generations after the last one known, if the progression holds. */
  after(generations: bigint): bigint;
}

const SHORTEST_PROGRESSION = 12;
/**
 * A stream of ships that all swell and shrink together makes ever larger swings in the population. They cancel
 * when generations are compared this far apart, for any product whose period divides it. The longer lag takes in
 * Corderships, but needs a longer history.
 */
const SWING_LAGS = [120, 1440];

/**
 * The longest ending of a series whose changes over `lag` repeat at least twice. Read backwards, endings are
 * prefixes, and the Knuth-Morris-Pratt table gives the least period of every prefix in one pass.
 */
function repeatingEnd(series: readonly number[], lag: number): { period: number; length: number } {
  const last = series.length - 1;
  const change = (ago: number) => series[last - ago]! - series[last - ago - lag]!;
  const borders = new Int32Array(series.length + 1);
  let [period, length] = [0, 0];
  for (let ago = 1, border = 0; ago + lag <= last; ago++) {
    while (border > 0 && change(ago) !== change(border)) border = borders[border]!;
    if (change(ago) === change(border)) border++;
    borders[ago + 1] = border;
    if (2 * border > ago) {
      period = ago + 1 - border;
      length = ago + 1;
    }
  }
  return { period, length };
}

function progressionWith(series: readonly number[], period: number, length: number): Progression {
  const turn = series.slice(-period);
  const gains = turn.map((count, i) => count - series[series.length - 2 * period + i]!);
  return {
    period,
    length,
    gain: gains.reduce((sum, gain) => sum + gain) / period,
    after(generations) {
      const sinceTurn = generations - 1n + BigInt(period);
      const phase = Number(sinceTurn % BigInt(period));
      return BigInt(turn[phase]!) + (sinceTurn / BigInt(period)) * BigInt(gains[phase]!);
    },
  };
}

function swingingProgression(series: readonly number[], lag: number, longerThan: number): Progression | null {
  const end = repeatingEnd(series, lag);
  if (end.length <= longerThan) return null;
  const at = (ago: number) => series[series.length - 1 - ago]!;
  const longest = Math.min(lcm(end.period, lag), end.length / 3);
  for (let period = end.period; period <= longest; period += end.period) {
    let ago = 0;
    while (ago + 2 * period < end.length && at(ago) + at(ago + 2 * period) === 2 * at(ago + period)) ago++;
    if (ago + 2 * period === end.length) return progressionWith(series, period, end.length);
  }
  return null;
}

/** The progression that a series of populations has kept for longest at its end. */
export function progressionOf(series: readonly number[]): Progression | null {
  const { period, length } = repeatingEnd(series, 1);
  for (const lag of SWING_LAGS) {
    const longerThan = 2 * length + lag;
    const swinging = series.length > longerThan && swingingProgression(series, lag, longerThan);
    if (swinging) return swinging;
  }
  return length < SHORTEST_PROGRESSION ? null : progressionWith(series, period, length);
}
