import type { Trace } from '../../engine/advance.ts';
import { population, sizeInBytes, type PlaneWorld, type World } from '../../world/world.ts';

interface Segment {
  readonly generation: bigint;
  readonly populations: number[];
}

/** Bounds the memory, whatever the effort. */
const MOST_GENERATIONS = 2 ** 23;
const CHECKPOINTS = { most: 16, bytes: 2 ** 18 };

/** The population of every generation traced, in unbroken segments with skips between them. */
export class PopulationLog {
  private readonly segments: Segment[] = [];
  /** The last few worlds, if they are small, which save running again from the start. */
  private checkpoints: PlaneWorld[] = [];

  constructor(start: World) {
    this.skipTo(start);
  }

  /** The populations since the last skip. */
  get recent(): readonly number[] {
    return this.segments.at(-1)!.populations;
  }

  /** The populations from the start, up to the first skip. */
  get opening(): readonly number[] {
    return this.segments[0]!.populations;
  }

  get isFull(): boolean {
    return this.segments.reduce((sum, { populations }) => sum + populations.length, 0) > MOST_GENERATIONS;
  }

  skipTo(world: World): void {
    this.segments.push({ generation: world.generation, populations: [Number(population(world))] });
  }

  add({ world, populations }: Trace<PlaneWorld>): void {
    if (sizeInBytes(world) <= CHECKPOINTS.bytes)
      this.checkpoints = [...this.checkpoints, world].slice(-CHECKPOINTS.most);
    const all = this.segments.at(-1)!.populations;
    for (const count of populations) all.push(count);
  }

  checkpointBy(generation: bigint): PlaneWorld | undefined {
    return this.checkpoints.findLast((world) => world.generation <= generation);
  }

  /** Whether a sizeable population has been growing clearly faster than linearly. */
  accelerates(): boolean {
    const at = (share: number) => this.recent[Math.floor((this.recent.length - 1) * share)]!;
    const [early, middle, now] = [at(1 / 4), at(1 / 2), at(1)];
    return now > 2000 && now > 1.5 * middle && now - middle > 2.6 * Math.abs(middle - early);
  }

  /** Whether the last two quarters of the recent populations have almost the same mean. */
  isLevel(): boolean {
    const quarter = this.recent.length >> 2;
    const sum = (from: number, to?: number) => this.recent.slice(from, to).reduce((a, b) => a + b, 0);
    return Math.abs(sum(-quarter) / sum(-2 * quarter, -quarter) - 1) < 1 / 500;
  }

  /** The first generation from which every population was the expected one. */
  agreesSince(expected: (generation: bigint) => number): bigint {
    for (const { generation, populations } of this.segments.toReversed()) {
      const last = populations.findLastIndex((count, i) => count !== expected(generation + BigInt(i)));
      if (last >= 0) return generation + BigInt(last + 1);
    }
    return this.segments[0]!.generation;
  }
}
