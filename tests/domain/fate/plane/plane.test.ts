import { describe, expect, it } from 'vitest';
import { advance, trace } from '../../../../domain/engine/advance.ts';
import { lcm } from '../../../../domain/cells/arithmetic.ts';
import { fateOf, searchFate } from '../../../../domain/fate/fate.ts';
import { progressionOf } from '../../../../domain/fate/plane/progression.ts';
import { setCells } from '../../../../domain/world/edit.ts';
import { MAX_GENERATION } from '../../../../domain/world/generation.ts';
import { ruleOf } from '../../../../domain/rules/notation.ts';
import { randomWorld } from '../../../../domain/world/soup.ts';
import { PLANE } from '../../../../domain/world/topology.ts';
import { emptyWorld, population } from '../../../../domain/world/world.ts';
import { findEntry } from '../../../../domain/patterns/catalogue.ts';
import { scramble } from '../../../../domain/cells/random.ts';
import * as is from '../patterns.ts';

const { life, scene } = is;
const BREEDER = life(findEntry('breeder-1').cells);
const verdictOf = (world, effort = 1) => fateOf(world, { effort }).verdict;
const soup = (rule, seed, side = 16) =>
  randomWorld(ruleOf(rule), PLANE, { seed, density: 0.5, width: side, height: side });

describe('extinction', () => {
  it('finds the first empty generation', () => {
    expect(verdictOf(life(is.DIEHARD))).toMatchObject({ kind: 'extinct', certainty: 'proved', since: 130n });
    expect(verdictOf(life('o!'))).toMatchObject({ kind: 'extinct', since: 1n });
    expect(verdictOf(emptyWorld(ruleOf('B3/S23'), PLANE))).toMatchObject({ kind: 'extinct', since: 0n });
  });

  it('waits for the dying cells of a Generations rule', () => {
    expect(verdictOf(scene('/2/21', 'A!'))).toMatchObject({ kind: 'extinct', since: 20n });
  });
});

describe('cells that repeat', () => {
  it.each([
    ['block', is.BLOCK, 0n, 1, 0, 0],
    ['pre-block', '2o$o!', 1n, 1, 0, 0],
    ['blinker', is.BLINKER, 0n, 2, 0, 0],
    ['T-tetromino', '3o$bo!', 9n, 2, 0, 0],
    ['pentadecathlon', is.PENTADECATHLON, 0n, 15, 0, 0],
    ['glider shuttle', is.P246_GLIDER_SHUTTLE, 0n, 246, 0, 0],
    ['glider', is.GLIDER, 0n, 4, 1, 1],
    ['lightweight spaceship', is.LWSS, 0n, 4, -2, 0],
  ])('proves the %s', (_, body, since, period, dx, dy) => {
    const proved = { kind: 'stable', certainty: 'proved', escaping: 0 };
    expect(verdictOf(life(body))).toMatchObject({ ...proved, since, period, dx, dy });
  });

  it('gives the least common period of oscillators', () => {
    expect(verdictOf(life(is.PULSAR, [is.BLINKER, 30, 0]))).toMatchObject({ since: 0n, period: 6 });
  });

  it('finds a common period that is too long to trace', () => {
    // Under 2×2, a bar two cells high oscillates with a period that depends on its length.
    const bars = [12, 20, 24, 32].map((length, i) => [`${length}o$${length}o!`, 0, 100 * i]);
    const periods = bars.map((bar) => verdictOf(scene('B36/S125', bar)).period);
    const verdict = verdictOf(scene('B36/S125', ...bars), 1 / 8);
    expect(verdict).toMatchObject({
      kind: 'stable',
      certainty: 'proved',
      period: periods.reduce((a, b) => lcm(a, b)),
    });
    expect(verdict.searched).toBeLessThan(2 * verdict.period);
  });

  it('takes ships of one velocity for one ship', () => {
    const group = life(is.GLIDER, [is.GLIDER, 1000, 0]);
    expect(verdictOf(group)).toMatchObject({ certainty: 'proved', period: 4, dx: 1, dy: 1, escaping: 0 });
  });

  it('counts generations as the world does', () => {
    const later = { ...life(is.DIEHARD), generation: 10n ** 30n };
    expect(verdictOf(later)).toMatchObject({ since: 10n ** 30n + 130n });
    expect(verdictOf(later).searched).toBeLessThan(1000n);
  });
});

describe('ships that fly off', () => {
  it('settles the R-pentomino and the acorn', () => {
    const proved = { kind: 'stable', certainty: 'proved', period: 2, dx: 0, dy: 0 };
    expect(verdictOf(life(is.R_PENTOMINO))).toMatchObject({
      ...proved,
      since: 1103n,
      population: 116n,
      escaping: 6,
    });
    expect(verdictOf(life(is.ACORN))).toMatchObject({
      ...proved,
      since: 5206n,
      population: 633n,
      escaping: 13,
    });
  });

  it('still sees them when they are further off than a float can count', () => {
    const world = advance(life(is.R_PENTOMINO), 2n ** 70n);
    expect(verdictOf(world)).toMatchObject({ kind: 'stable', since: 2n ** 70n, escaping: 6 });
  });

  it.each([100n, 10n ** 6n, 10n ** 20n])('foresees a glider meeting an eater %d cells away', (distance) => {
    const near = verdictOf(life(is.GLIDER, [is.EATER, 10, 10]));
    expect(near).toMatchObject({ kind: 'stable', population: 7n });
    expect(verdictOf(life(is.GLIDER, [is.EATER, distance, distance]))).toMatchObject({
      certainty: 'proved',
      since: near.since + 4n * (distance - 10n),
      escaping: 0,
    });
  });

  it('is not misled by a distant near miss', () => {
    const world = life(is.GLIDER, [is.BLOCK, 10n ** 9n + 6n, 10n ** 9n]);
    expect(verdictOf(world)).toMatchObject({ kind: 'stable', since: 0n, escaping: 1 });
  });

  it('foresees a fast ship crossing the path of a slow one', () => {
    const world = life(is.GLIDER, [is.LWSS, 3_000_000, 1_000_000]);
    const verdict = verdictOf(world);
    expect(verdict.since).toBeGreaterThan(3_999_900n);
  });

  it.each(['B3/S23', 'B36/S23', 'B36/S125', 'B3/S2-i34q', '23/3/3'])(
    'agrees with a long run of soups under %s',
    (rule) => {
      for (let seed = 0; seed < 12; seed++) {
        const world = soup(rule, seed);
        const verdict = verdictOf(world);
        expect(['stable', 'extinct']).toContain(verdict.kind);
        const since = Number(verdict.since);
        const counts = [Number(population(world)), ...trace(world, since + 3000).populations];
        const period = verdict.escaping ? 840 : (verdict.period ?? 1);
        const lastChange = counts.slice(0, -period).findLastIndex((count, i) => count !== counts[i + period]);
        if (verdict.escaping) expect(lastChange + 1).toBe(since);
        else expect(lastChange).toBeLessThan(since);
      }
    },
  );
});

describe('growth', () => {
  it.each([
    ['Gosper gun', is.GOSPER_GUN, 5, 30, 'gun'],
    ['space rake', is.SPACE_RAKE, 5, 20, 'rake'],
    ['first puffer', is.PUFFER_1, 26, 128, 'puffer'],
    ['ten-cell switch engine', is.TEN_CELL_GROWTH, 16, 144, 'puffer'],
    ['tubstretcher', is.TUBSTRETCHER, 2, 4, undefined],
  ])('measures the %s', (_, body, cellsPerPeriod, period, mechanism) => {
    const verdict = verdictOf(life(body));
    expect(verdict).toMatchObject({
      kind: 'growing',
      order: 1,
      cellsPerPeriod,
      period,
      rate: cellsPerPeriod / period,
    });
    expect(verdict.mechanism).toBe(mechanism);
  });

  it('averages the gain of a stream whose ships swell and shrink together', () => {
    // A lightweight spaceship has 9 and 12 cells by turns.
    const verdict = verdictOf(life(is.LWSS_GUN));
    expect(verdict).toMatchObject({ order: 1, period: 46, cellsPerPeriod: 10.5, mechanism: 'gun' });
  });

  it('knows a gun that is mirrored each time its population repeats', () => {
    expect(verdictOf(life(is.P184_GUN)).mechanism).toBe('gun');
  });

  it('sees that a gun aimed at a distant eater stops growing', () => {
    const aimed = (distance) => verdictOf(life(is.GOSPER_GUN, [is.EATER, 14 + distance, distance]));
    const near = aimed(30);
    expect(near).toMatchObject({ kind: 'stable', period: 30 });
    expect(aimed(2030)).toMatchObject({ kind: 'stable', period: 30, since: near.since + 8000n });
  });

  it('calls Max quadratic', () => {
    expect(verdictOf(life(is.MAX))).toMatchObject({ kind: 'growing', certainty: 'proved', order: 2 });
  });

  it('does not take a large machine for chaos', () => {
    // Blocks at odd places stand in for the machine, so that most tiles differ.
    const cells = Array.from({ length: 12_000 }, (_, i) => ({
      x: -400 - 8 * (i % 120) + (scramble(i) & 3),
      y: 904 + 8 * Math.floor(i / 120) + (scramble(i) >>> 30),
    })).flatMap(({ x, y }) => [0, 1, 2, 3].map((i) => ({ x: x + (i & 1), y: y + (i >> 1) })));
    expect(verdictOf(setCells(BREEDER, cells))).toMatchObject({ kind: 'growing', order: 2 });
  });

  it('finds the progression of a stream of Corderships', () => {
    // A ship of period 96 every 240 generations, as a rake makes them.
    const ship = (age) => 100 + (scramble(age % 96) % 50);
    const series = Array.from({ length: 9000 }, (_, time) =>
      Array.from({ length: Math.ceil(time / 240) }, (_, i) => ship(time - 240 * i)).reduce(
        (a, b) => a + b,
        0,
      ),
    );
    expect(progressionOf(series)).toMatchObject({ period: 480 });
  });

  it('calls a solid patch quadratic even if five doublings cannot be afforded', () => {
    expect(verdictOf(soup('B2/S', 1, 70), 1 / 128)).toMatchObject({ kind: 'growing', order: 2 });
  });

  it.each(['B2/S', 'B2/S345', '/2/3'])('calls an exploding soup quadratic under %s', (rule) => {
    expect(verdictOf(soup(rule, 1, 40))).toMatchObject({ kind: 'growing', order: 2 });
  });
});

describe('an honest unknown', () => {
  it('is given for a sawtooth, which grows and collapses for ever', () => {
    expect(verdictOf(life(is.SAWTOOTH_177), 1 / 16).kind).toBe('unknown');
  });

  it('is given for a replicator, whose copies keep cancelling out', () => {
    const world = scene('B1357/S1357', 'o!');
    expect(verdictOf(world, 1 / 32).kind).toBe('unknown');
  });

  it('does not depend on what the engine has cached', () => {
    const kinds = [1 / 128, 1, 1 / 128].map((effort) => verdictOf(BREEDER, effort).kind);
    expect(kinds).toEqual(['unknown', 'growing', 'unknown']);
  });

  it('comes sooner for a pattern that swells within a slice of the search', () => {
    expect(verdictOf(soup('B1357/S1357', 1, 8), 1 / 4).searched).toBeLessThan(4000n);
  });

  it('is given where the answer lies past the last generation', () => {
    expect(verdictOf({ ...life(is.ACORN), generation: MAX_GENERATION - 100n }).kind).toBe('unknown');
  });

  it('gives way to more effort', () => {
    const little = verdictOf(life(is.ACORN), 1 / 4096);
    const more = verdictOf(life(is.ACORN), 1 / 1024);
    expect([little.kind, more.kind]).toEqual(['unknown', 'unknown']);
    expect(more.searched).toBeGreaterThan(little.searched);
  });

  it.each([0, -1, NaN, Infinity])('refuses an effort of %d', (effort) => {
    expect(() => verdictOf(life(is.BLOCK), effort)).toThrow('The effort must be a number above 0');
  });
});

describe('the search', () => {
  it('reports progress, and ends as fateOf does', () => {
    const search = searchFate(life(is.ACORN));
    const seen = [];
    let step;
    while (!(step = search.next()).done) seen.push(step.value.searched);
    expect(new Set(seen).size).toBeGreaterThan(10);
    expect(seen).toEqual(seen.toSorted((a, b) => Number(a - b)));
    expect(step.value).toEqual(fateOf(life(is.ACORN)));
  });

  it('gives plain data and leaves the world alone', () => {
    const world = life(is.R_PENTOMINO);
    const before = structuredClone(world);
    const fate = fateOf(world);
    expect(structuredClone(fate)).toEqual(fate);
    expect(world).toEqual(before);
  });
});
