/** The shapes that a population can be seen to follow. */
export type TrendShape =
  | 'level'
  | 'sawtooth'
  | 'fractal'
  | 'logarithmic'
  | 'square root'
  | 'linear'
  | 't log t'
  | 'quadratic'
  | 'power';

/** How the population of a pattern with no verdict has gone so far. It is an observation, and promises nothing. */
export interface Trend {
  readonly shape: TrendShape;
  /** For a sawtooth: how many times longer each tooth is than the last. */
  readonly factor?: number;
  /** For a fractal or another power: the power of the generation that the population follows. */
  readonly exponent?: number;
}

/** The population at some number of generations after the start. */
export interface Sample {
  readonly time: number;
  readonly cells: number;
}

export const rounded = (value: number): number => Math.round(value * 100) / 100;

export const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b) / values.length;
