import { lesser } from '../../../domain/cells/index.ts';
import { advance, trace } from '../../../domain/engine/index.ts';
import { emptySeries, seriesAsCsv } from '../../../domain/view/index.ts';
import { population } from '../../../domain/world/index.ts';
import type { World } from '../../../components/index.ts';
import { grouped } from '../console/output.ts';
import { ProgressLine, withProgress } from '../console/progress.ts';

/** A finished run, and how many generations lie between the samples that are to be taken of it. */
export interface Run {
  readonly start: World;
  readonly end: World;
  readonly step: bigint;
}

const TRACED_AT_ONCE = 256;

/** The start, every `step` generations after it, and the end. `activity` heads the progress line. */
export function* worldsOf({ start, end, step }: Run, activity: string): Iterable<World> {
  const line = new ProgressLine();
  try {
    let world = start;
    while (world.generation < end.generation) {
      yield world;
      line.report(() => `${activity} generation ${grouped(world.generation)}`);
      world = advance(world, lesser(step, end.generation - world.generation));
    }
    yield end;
  } finally {
    line.clear();
  }
}

/** Far quicker than asking each world for its population, but exact only up to 2^53. */
function tracedPopulations({ start, end }: Run): Float64Array {
  const populations = new Float64Array(Number(end.generation - start.generation) + 1);
  populations[0] = Number(population(start));
  withProgress((report) => {
    for (let world = start, at = 1; at < populations.length; at += TRACED_AT_ONCE) {
      const traced = trace(world, Math.min(TRACED_AT_ONCE, populations.length - at));
      populations.set(traced.populations, at);
      world = traced.world;
      report(() => `Counting generation ${grouped(world.generation)}`);
    }
  });
  return populations;
}

export function csvOf(run: Run): string {
  const series = emptySeries(run.start.generation);
  const exact = run.step === 1n ? tracedPopulations(run) : undefined;
  if (exact?.every(Number.isSafeInteger)) return seriesAsCsv({ ...series, exact }, run.end.generation);
  const samples = Array.from(worldsOf(run, 'Counting'), (world) => ({
    generation: world.generation,
    population: population(world),
  }));
  return seriesAsCsv({ ...series, samples }, run.end.generation);
}
