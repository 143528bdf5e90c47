import { population, type World } from '../life/world.ts';

/** The population gains `gain` cells every `period` generations, and has done so for the last `length`. */
export interface Rhythm {
  readonly period: number;
  readonly gain: number;
  readonly length: number;
}

interface Stretch {
  readonly generation: bigint;
  readonly populations: number[];
}

/** Bounds the memory, whatever the effort. */
const MOST_GENERATIONS = 2 ** 23;
const SHORTEST_RHYTHM = 12;

/** The population of every generation traced, in unbroken stretches with skips between them. */
export class History {
  private readonly stretches: Stretch[] = [];

  constructor(start: World) {
    this.skipTo(start);
  }

  /** The populations since the last skip. */
  get recent(): readonly number[] {
    return this.stretches.at(-1)!.populations;
  }

  get isFull(): boolean {
    return this.stretches.reduce((sum, { populations }) => sum + populations.length, 0) > MOST_GENERATIONS;
  }

  skipTo(world: World): void {
    this.stretches.push({ generation: world.generation, populations: [Number(population(world))] });
  }

  add(populations: Float64Array): void {
    const all = this.stretches.at(-1)!.populations;
    for (const count of populations) all.push(count);
  }

  /**
   * The longest ending of the history whose changes in population repeat at least twice over. Read backwards,
   * endings are prefixes, and the Knuth-Morris-Pratt table gives the least period of every prefix in one pass.
   */
  rhythm(): Rhythm | null {
    const { recent } = this;
    const last = recent.length - 1;
    const change = (ago: number) => recent[last - ago]! - recent[last - ago - 1]!;
    const borders = new Int32Array(last + 1);
    let [period, length] = [0, 0];
    for (let ago = 1, border = 0; ago < last; ago++) {
      while (border > 0 && change(ago) !== change(border)) border = borders[border]!;
      if (change(ago) === change(border)) border++;
      borders[ago + 1] = border;
      if (2 * border > ago) [period, length] = [ago + 1 - border, ago + 1];
    }
    return length < SHORTEST_RHYTHM ? null : { period, length, gain: recent[last]! - recent[last - period]! };
  }

  /** Whether a sizeable population has been growing clearly faster than linearly. */
  accelerates(): boolean {
    const at = (share: number) => this.recent[Math.floor((this.recent.length - 1) * share)]!;
    const [early, middle, now] = [at(1 / 4), at(1 / 2), at(1)];
    return now > 2000 && now > 1.5 * middle && now - middle > 2.6 * Math.abs(middle - early);
  }

  /** Whether the last two quarters of the history have almost the same mean. */
  isLevel(): boolean {
    const quarter = this.recent.length >> 2;
    const sum = (from: number, to?: number) => this.recent.slice(from, to).reduce((a, b) => a + b, 0);
    return Math.abs(sum(-quarter) / sum(-2 * quarter, -quarter) - 1) < 1 / 500;
  }

  /** The first generation from which every population was the expected one. */
  agreesSince(expected: (generation: bigint) => number): bigint {
    for (const { generation, populations } of this.stretches.toReversed()) {
      const last = populations.findLastIndex((count, i) => count !== expected(generation + BigInt(i)));
      if (last >= 0) return generation + BigInt(last + 1);
    }
    return this.stretches[0]!.generation;
  }
}
