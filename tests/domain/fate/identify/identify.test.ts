import { describe, expect, it } from 'vitest';
import { treeCells } from '../../../../domain/cells/tree/walk.ts';
import { advance } from '../../../../domain/engine/advance.ts';
import { fateOf } from '../../../../domain/fate/fate.ts';
import { identify } from '../../../../domain/fate/identify/identify.ts';
import { withNames } from '../../../../domain/fate/census/library-names.ts';
import { ENTRIES, findEntry } from '../../../../domain/patterns/catalogue.ts';
import { worldOfEntry } from '../../../../domain/patterns/opening.ts';
import { ruleOf } from '../../../../domain/rules/notation.ts';
import { withRule } from '../../../../domain/world/edit.ts';
import { isPlane, sameCells } from '../../../../domain/world/world.ts';
import { GLIDER, listed, worldOf } from '../../../support/worlds.ts';

const entry = (id) => worldOfEntry(findEntry(id));

describe('identify', () => {
  it('gives the pulsar’s figures', () => {
    const pulsar = identify(entry('pulsar'));
    expect(pulsar).toMatchObject({ kind: 'oscillator', period: 3, mod: 3, freeTransitions: 70 });
    expect(pulsar).toMatchObject({ minPopulation: 48, maxPopulation: 72, boundingBox: { width: 15n } });
    expect(pulsar.heat).toBeCloseTo(42.67);
    expect(pulsar.volatility).toBeCloseTo(0.727);
  });

  it('gives the glider’s, which has no volatility', () => {
    const glider = identify(worldOf(GLIDER));
    expect(glider).toMatchObject({ kind: 'spaceship', apgcode: 'xq4_153', mod: 2, heat: 4, dx: 1, dy: 1 });
    expect(glider.volatility).toBeUndefined();
  });

  it('finds the rules in which a block stands', () => {
    expect(identify(worldOf('OO/OO'))).toMatchObject({
      kind: 'still life',
      minRule: 'B/S3a',
      maxRule: 'B1e2-a345678/S012345678',
      freeTransitions: 98,
    });
  });

  it.each(['glider', 'copperhead', 'queen bee shuttle'])(
    'runs the %s alike at both ends of its range',
    (id) => {
      const world = entry(id);
      const { minRule, maxRule } = identify(world);
      for (const rule of [minRule, maxRule])
        expect(sameCells(advance(withRule(world, ruleOf(rule)), 61), advance(world, 61))).toBe(true);
    },
  );

  it('maps each cell’s period, where the cells are', () => {
    const { periodMap } = identify(worldOf('OOO', 'B3/S23', 10, 20));
    expect(periodMap.periods).toEqual([
      { period: 1, cells: 1 },
      { period: 2, cells: 4 },
    ]);
    expect(listed(treeCells(periodMap.tree))).toEqual([
      '10,20:2',
      '11,19:2',
      '11,20:1',
      '11,21:2',
      '12,20:2',
    ]);
  });

  it('counts only cells of the whole period as strictly volatile', () => {
    const { volatility, strictVolatility, periodMap } = identify(entry('Tanner’s p46'));
    const cells = periodMap.periods.reduce((sum, { cells }) => sum + cells, 0);
    expect(strictVolatility).toBe(periodMap.periods.at(-1).cells / cells);
    expect(volatility).toBeCloseTo(1 - periodMap.periods[0].cells / cells);
  });

  it('knows a glider that lies across the seam of a torus', () => {
    const board = worldOf(GLIDER, 'B3/S23:T12,12');
    for (const generation of [0, 40, 43])
      expect(identify(advance(board, generation))).toMatchObject({ apgcode: 'xq4_153', period: 4 });
  });

  it('gives no code or rules for what needs the way round', () => {
    const stripes = identify(worldOf('OOOO/..../OOOO', 'B3/S23:T4,4'));
    expect(stripes).toMatchObject({ kind: 'still life', minPopulation: 8 });
    expect([stripes.apgcode, stripes.minRule]).toEqual([undefined, undefined]);
  });

  it.each([
    ['.OO/OO/.O', { kind: 'stable', since: 1103n }],
    ['OO/O', { kind: 'stable', since: 1n }],
    ['O', { kind: 'extinct' }],
    ['.', { kind: 'extinct' }],
  ])('gives %s its verdict', (picture, verdict) => {
    expect(identify(worldOf(picture))).toMatchObject({ kind: 'not periodic', verdict });
  });
});

describe('the library’s objects', () => {
  const periodic = ENTRIES.filter(({ claim }) => claim.kind === 'repeats' || claim.kind === 'travels');
  // On a finite board the claim is about the way round it, and not about the object.
  const objects = periodic.filter((object) => isPlane(worldOfEntry(object)));

  // A new entry that fails here needs a line in domain/patterns/collection/names.json.
  it.each(objects.map((object) => [object.name, object]))('%s is named in a census', (name, object) => {
    const world = worldOfEntry(object);
    const rows = withNames(fateOf(world), world.rule).census?.rows ?? [];
    if (rows.length === 1 && rows[0].count === 1) expect(rows[0].name).toBeDefined();
    const identity = withNames(identify(world), world.rule);
    expect(identity.period).toBe(object.claim.period);
    if (identity.name)
      expect([name, ...(object.aliases ?? [])].map((known) => known.toLowerCase())).toContain(
        identity.name.toLowerCase(),
      );
  });
});
