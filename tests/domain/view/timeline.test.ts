import { describe, expect, test } from 'vitest';
import { referenceStep } from '../../../domain/world/reference.ts';
import { sizeInBytes } from '../../../domain/world/world.ts';
import { checkpointFor, withCheckpoint } from '../../../domain/view/timeline/checkpoints.ts';
import { chartColumns, emptySeries, seriesAsCsv, withSample } from '../../../domain/view/timeline/series.ts';
import { turnover } from '../../../domain/view/timeline/turnover.ts';
import { worldOf } from '../../support/worlds.ts';

describe('checkpoints', () => {
  const blank = worldOf('', 'Life:T1024,1024');
  const at = (generation) => ({ ...blank, generation: BigInt(generation) });

  test('of a long run on a 1024² board fit in 64 MiB, and lie closest near the present', () => {
    let kept = [];
    for (let generation = 300; generation <= 600_000; generation += 300)
      kept = withCheckpoint(kept, at(generation));
    expect(kept.reduce((bytes, world) => bytes + sizeInBytes(world), 0)).toBeLessThanOrEqual(64 * 2 ** 20);
    expect(checkpointFor(kept, 599_999n).generation).toBe(599_700n);
    expect(
      Math.max(...kept.map((world, i) => Number(world.generation - (kept[i - 1]?.generation ?? 0n)))),
    ).toBeLessThan(5000);
  });

  test('stay in order, one for each generation', () => {
    const kept = [5, 1, 9, 5].map(at).reduce((list, world) => withCheckpoint(list, world), []);
    expect(kept.map((world) => world.generation)).toEqual([1n, 5n, 9n]);
    expect(checkpointFor(kept, 0n)).toBeUndefined();
  });

  test('leave out a world that is larger than the budget', () =>
    expect(withCheckpoint([], at(1), 1000)).toEqual([]));
});

describe('the population series', () => {
  const traced = { ...emptySeries(10n), exact: Float64Array.of(5, 90, 7) };

  test('is exported with exact numbers, up to a generation', () => {
    const series = [2n ** 70n, 11n, 2n ** 60n].reduce(
      (all, generation) => withSample(all, { generation, population: generation + 1n }),
      traced,
    );
    expect(seriesAsCsv(series, 2n ** 60n)).toBe(
      'generation,population\r\n10,5\r\n11,90\r\n12,7\r\n1152921504606846976,1152921504606846977\r\n',
    );
  });

  test('stays bounded, and still covers the whole run', () => {
    let series = emptySeries(0n);
    for (let generation = 0n; generation <= 9000n; generation++)
      series = withSample(series, { generation, population: 1n });
    expect(series.samples.length).toBeLessThanOrEqual(2000);
    expect(series.samples[0].generation).toBeLessThan(10n);
    expect(series.samples.at(-1).generation).toBe(9000n);
  });

  test('keeps its peak when it is squeezed into a chart', () => {
    expect(chartColumns(traced, 1000n, 10)).toEqual([{ at: 0, least: 5, most: 90, afterGap: false }]);
  });

  test('marks a stretch that was jumped over, but not a single generation', () => {
    const jumped = withSample(traced, { generation: 20n, population: 7n });
    const gaps = chartColumns(jumped, 20n, 600).filter(({ afterGap }) => afterGap);
    expect(gaps.map(({ at }) => at)).toEqual([1]);
  });
});

test.each([
  ['B3/S23', 2n, 2n],
  ['B3/S23:T9,9', 2n, 2n],
  ['/2/3', 4n, 3n],
  ['/2/3:P9,9', 4n, 3n],
])('births and deaths of a row of three under %s', (rule, births, deaths) => {
  const before = worldOf('OOO', rule, 3, 3);
  expect(turnover(before, referenceStep(before))).toEqual({ births, deaths });
});
