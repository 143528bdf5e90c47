import { lesser } from '../../../domain/cells/index.ts';
import { advance, populationsOf } from '../../../domain/engine/index.ts';
import { emptySeries, seriesAsCsv } from '../../../domain/view/index.ts';
import type { World } from '../../../components/index.ts';
import { grouped } from '../console/output.ts';
import { ProgressLine, withProgress } from '../console/progress.ts';

/** A finished run, and how many generations lie between the samples that are to be taken of it. */
export interface Run {
  readonly start: World;
  readonly end: World;
  readonly step: bigint;
}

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

export function csvOf({ start, end, step }: Run): string {
  const samples: { generation: bigint; population: bigint }[] = [];
  withProgress((report) => {
    let { generation } = start;
    for (const batch of populationsOf(start, end.generation - start.generation, step)) {
      for (const population of batch) {
        samples.push({ generation, population });
        generation = lesser(generation + step, end.generation);
      }
      report(() => `Counting generation ${grouped(generation)}`);
    }
  });
  return seriesAsCsv({ ...emptySeries(start.generation), samples }, end.generation);
}
