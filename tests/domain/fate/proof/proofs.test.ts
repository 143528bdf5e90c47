import { describe, expect, it } from 'vitest';
import { padded } from '../../../../domain/cells/geometry.ts';
import { clipped } from '../../../../domain/cells/tree/clip.ts';
import { treePopulation } from '../../../../domain/cells/tree/measure.ts';
import { scramble } from '../../../../domain/cells/random.ts';
import { advance } from '../../../../domain/engine/advance.ts';
import { fateOf } from '../../../../domain/fate/fate.ts';
import { proveGrowth } from '../../../../domain/fate/proof/growth.ts';
import { Search } from '../../../../domain/fate/search.ts';
import { finished } from '../../../../domain/fate/work.ts';
import { allEntries } from '../../../../domain/patterns/whole.ts';
import { cycleOf } from '../../../../domain/view/animation/cycle.ts';
import { liveCells, population } from '../../../../domain/world/world.ts';
import * as is from '../patterns.ts';

const { life, scene } = is;

describe('growth is proved', () => {
  it.each([
    ['gun', life(is.GOSPER_GUN), 60, [[0, 0]]],
    ['gun of ships that swell and shrink', life(is.LWSS_GUN), 92, [[0, 0]]],
    ['rake', life(is.SPACE_RAKE), 20, [[10, 0]]],
    ['puffer', life(is.PUFFER_1), 128, [[0, -64]]],
    ['switch engine', life(is.TEN_CELL_GROWTH), 288, [[-24, -24]]],
    ['wickstretcher', life(is.TUBSTRETCHER), 4, [[-1, -1]]],
    [
      'spacefiller',
      life(is.MAX),
      4,
      [
        [-2, 0],
        [0, -2],
        [0, 2],
        [2, 0],
      ],
    ],
  ])('for a %s, whose engine is found', (_, world, period, moves) => {
    const { verdict, outline } = fateOf(world);
    expect(verdict).toMatchObject({ kind: 'growing', certainty: 'proved' });
    expect(outline.period).toBe(period);
    expect(outline.engines.map(({ move }) => `${move.x},${move.y}`).sort()).toEqual(moves.map(String).sort());
  });

  it.each([0, 7, 13, 22])('and what a gun makes in one period is whole gliders, from phase %i', (phase) => {
    const gun = advance(life(is.GOSPER_GUN), phase);
    const { generation, period, products } = fateOf(gun).outline;
    const { tree } = advance(gun, generation - gun.generation);
    const cellsIn = (margin) => treePopulation(clipped(tree, padded(products[0].area, margin)));
    expect([products.length, period, cellsIn(0n), cellsIn(1n)]).toEqual([1, 60, 10n, 10n]);
  });

  it('under a rule table', () => {
    expect(fateOf(scene('Langtons-Ant', 'B!')).verdict).toMatchObject({ order: 1, certainty: 'proved' });
  });

  it('for a gun whose gliders pass close by a block', () => {
    const { verdict } = fateOf(life(is.GOSPER_GUN, [is.BLOCK, 1030, 1000]));
    expect(verdict).toMatchObject({ kind: 'growing', certainty: 'proved' });
  });

  it('only if that is asked for', () => {
    expect(fateOf(life(is.GOSPER_GUN), { explain: false }).verdict.certainty).toBe('observed');
    expect(fateOf(life(is.R_PENTOMINO), { explain: false }).verdict.certainty).toBe('observed');
  });

  it('not between walls, which are only watched for a while', () => {
    const { verdict } = fateOf(scene('LifeHistory', is.GOSPER_GUN, ['F!', -20, -20]));
    expect(verdict).toMatchObject({ kind: 'growing', certainty: 'observed' });
  });
});

it('proves oscillators whose common period is above 2^53', () => {
  const periods = [7, 11, 13, 17, 25, 27, 29, 31, 37, 46, 47, 64];
  const smallest = (period) =>
    allEntries()
      .filter(
        ({ claim, rule, board }) => claim.kind === 'repeats' && claim.period === period && !rule && !board,
      )
      .reduce((least, entry) => (entry.cells.length < least.cells.length ? entry : least));
  const { verdict } = fateOf(life(...periods.map((period, i) => [smallest(period).cells, 200 * i, 0])));
  const exactPeriod = periods.reduce((all, period) => all * BigInt(period), 1n) / 2n;
  expect(verdict).toMatchObject({ kind: 'stable', certainty: 'proved', since: 0n, exactPeriod });
  expect(cycleOf(verdict)).toBeUndefined();
});

describe('engines aimed at distant obstacles', () => {
  // Each with the way that its front goes.
  const ENGINES = [
    [is.GOSPER_GUN, 30, 1n, 1n],
    [is.LWSS_GUN, 46, 1n, 0n],
    [is.PUFFER_1, 128, 0n, -1n],
    [is.SPACE_RAKE, 20, 1n, 0n],
    [is.TUBSTRETCHER, 4, -1n, -1n],
  ];
  const SEEDS = 30;
  const OBSTACLES = [is.BLOCK, is.EATER, is.BLINKER, is.GLIDER, is.LWSS];
  const DISTANCES = [2000n, 5000n, 10n ** 5n, 10n ** 9n, 10n ** 13n];

  function aimed(seed) {
    let draws = 0;
    const pick = (count) => (scramble(64 * seed + draws++) >>> 0) % count;
    const [engine, period, dx, dy] = ENGINES[pick(ENGINES.length)];
    const distance = DISTANCES[pick(DISTANCES.length)] + BigInt(pick(64));
    const front = [...liveCells(advance(life(engine), 1024))].reduce((a, b) =>
      (b.x - a.x) * dx + (b.y - a.y) * dy > 0n ? b : a,
    );
    const spread = [3, 3, 20, 6000][pick(4)];
    const place = (from, way) => from + way * distance + BigInt(pick(2 * spread) - spread);
    const obstacle = [OBSTACLES[pick(OBSTACLES.length)], place(front.x, dx), place(front.y, dy)];
    return { world: life(engine, obstacle), period, distance };
  }

  // The search is called directly, so that nothing but the checker stands between a guess and a proof.
  it('give no false proof', () => {
    let proved = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const { world, period, distance } = aimed(seed);
      const proof = finished(proveGrowth(new Search(world, 1 / 32), world, 1, period));
      if (!proof) continue;
      proved++;
      const turn = BigInt(proof.period);
      const countAfter = (turns) => population(advance(proof.checked, turns * turn));
      const gain = countAfter(1n) - countAfter(0n);
      expect(gain).toBeGreaterThan(0n);
      for (const turns of [distance / 16n, distance, 1024n * distance])
        expect(countAfter(turns), `seed ${seed}`).toBe(countAfter(0n) + turns * gain);
    }
    expect(proved).toBeGreaterThan(10);
    expect(proved).toBeLessThan(SEEDS - 5);
  });
});
