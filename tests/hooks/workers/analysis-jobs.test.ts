import { afterEach, expect, test, vi } from 'vitest';
import { advance } from '../../../domain/engine/advance.ts';
import { LIFE } from '../../../domain/rules/notation.ts';
import { randomWorld } from '../../../domain/world/soup.ts';
import { population } from '../../../domain/world/world.ts';
import { jobs } from '../../../hooks/workers/analysis-jobs.ts';

afterEach(() => vi.restoreAllMocks());

test('the chart traces a board with over a million live cells, for as long as its time lasts', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
  const size = { width: 2048, height: 2048 };
  const world = randomWorld(LIFE, { kind: 'torus', ...size }, { seed: 1, density: 0.5, ...size });
  const traced = await jobs.populations(world, { yieldToOtherJobs: async () => {} });
  expect([...traced]).toEqual([0, 1, 2, 3, 4].map((step) => Number(population(advance(world, step)))));
});
