import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { advance } from '../../../../domain/engine/advance.ts';
import { primeFactors } from '../../../../domain/cells/arithmetic.ts';
import { fateOf, searchFate } from '../../../../domain/fate/fate.ts';
import { ruleOf } from '../../../../domain/rules/notation.ts';
import { randomWorld } from '../../../../domain/world/soup.ts';
import { sameCells } from '../../../../domain/world/world.ts';
import { check, worldOf } from '../../../support/worlds.ts';
import { bruteForce } from '../brute-force.ts';
import * as is from '../patterns.ts';

const { scene } = is;

/** Stops before the census. */
function firstVerdict(world) {
  const search = searchFate(world);
  for (;;) {
    const { value, done } = search.next();
    if (done || value.fate) return (value.fate ?? value).verdict;
  }
}

describe('a finite board', () => {
  it('ends as brute force says, under every family of rules', () => {
    const rules = [
      'B3/S23',
      'B36/S125',
      'B2/S345',
      'B03/S23',
      'B0123478/S01234678',
      'B2/S34H',
      'B3/S2-i34q',
      '/2/3',
      '345/2/4',
    ];
    const side = fc.integer({ min: 1, max: 9 });
    check(
      fc.property(
        fc.constantFrom(...rules),
        fc.constantFrom('torus', 'walls'),
        side,
        side,
        fc.nat(),
        (rule, kind, width, height, seed) => {
          const world = randomWorld(
            ruleOf(rule),
            { kind, width, height },
            { seed, density: 0.4, width, height },
          );
          const expected = bruteForce(world, 400);
          fc.pre(expected !== null);
          expect(fateOf(world, { onPlane: false }).verdict).toMatchObject({
            ...expected,
            certainty: 'proved',
          });
        },
      ),
      200,
    );
  });

  it('brings a glider round a torus', () => {
    expect(fateOf(scene('B3/S23:T40,40', is.GLIDER)).verdict).toMatchObject({
      since: 0n,
      period: 160,
      dx: 0,
      dy: 0,
    });
    expect(fateOf(scene('B3/S23:T101,100', is.GLIDER)).verdict).toMatchObject({ since: 0n, period: 40_400 });
  });

  it.each(['torus', 'walls'])(
    'proves a period of Modified Life without going round it, on a %s board',
    (kind) => {
      const size = { width: 100, height: 70 };
      const long = [3, 4, 5].flatMap((seed) => {
        const world = randomWorld(ruleOf('B2/S345'), { kind, ...size }, { seed, density: 0.35, ...size });
        const { since, period, searched } = firstVerdict(world);
        return period > searched && period < 2e4 ? [{ world, since, period }] : [];
      });
      expect(long.length).toBeGreaterThan(0);
      for (const { world, since, period } of long) {
        const repeats = (from, after) =>
          sameCells(advance(world, from), advance(world, from + BigInt(after)));
        expect([repeats(since - 1n, period), repeats(since, period)]).toEqual([false, true]);
        expect(primeFactors(period).filter((prime) => repeats(since, period / prime))).toEqual([]);
      }
    },
  );

  it('does not take an empty board for an end under B0', () => {
    expect(fateOf(worldOf('', 'B0/S:T8,8'))).toEqual({
      verdict: expect.objectContaining({ kind: 'stable', since: 0n, period: 2 }),
    });
  });

  it('gives up on chaos', () => {
    const size = { width: 64, height: 64 };
    const world = randomWorld(ruleOf('B2/S'), { kind: 'torus', ...size }, { seed: 1, density: 0.3, ...size });
    expect(fateOf(world, { effort: 1 / 256, onPlane: false }).verdict.kind).toBe('unknown');
  });
});

describe('the same start on the plane', () => {
  const gun = scene('B3/S23:T40,40', [is.GOSPER_GUN, 2, 5]);

  it('shows that a gun would grow', () => {
    const { verdict, onPlane } = fateOf(gun);
    expect(verdict.certainty).toBe('proved');
    expect(onPlane).toMatchObject({ kind: 'growing', cellsPerPeriod: 5, period: 30 });
  });

  it('is left out where it ends in the same way, or is not asked for', () => {
    expect(fateOf(scene('B3/S23:T40,40', [is.PULSAR, 10, 10])).onPlane).toBeUndefined();
    expect(fateOf(scene('B3/S23:T60,60', [is.DIEHARD, 25, 25])).onPlane).toBeUndefined();
    expect(fateOf(gun, { onPlane: false }).onPlane).toBeUndefined();
  });

  it('does not hold back the board’s own verdict', () => {
    const early = [...searchFate(gun)].flatMap((progress) => progress.fate ?? []);
    const own = fateOf(gun, { onPlane: false });
    expect(early[0].verdict).toEqual(own.verdict);
    expect(early.at(-1)).toEqual(own);
  });
});
