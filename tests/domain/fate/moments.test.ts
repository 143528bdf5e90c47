import { describe, expect, test } from 'vitest';
import { placesOf } from '../../../domain/fate/census/census.ts';
import { describeVerdict, motion } from '../../../domain/fate/describe.ts';
import { describeFigures, describeObject } from '../../../domain/fate/identify/describe-object.ts';
import { advance, crop, fateOf, identify, soupOf } from '../../../domain/index.ts';
import { render } from '../../../domain/text/message.ts';
import { BLINKER, BLOCK, GLIDER, life, LWSS, PULSAR, scene } from './patterns.ts';

const detailOf = (verdict) => render(describeVerdict(verdict, 'past').detail);

describe('the generation at which the objects are final', () => {
  test('is the first at which a box round each object holds it', () => {
    const late = [];
    for (let i = 975; i < 995; i++) {
      const soup = soupOf(`qa_${i}`);
      const { verdict, census } = fateOf(soup);
      if (!(verdict.objectsSince > verdict.since)) continue;
      late.push(i);
      const holdsItsObjects = (generation) =>
        census.rows.every((row) =>
          placesOf(row, generation, soup.topology).every((place) => {
            const { kind, apgcode, census: several } = identify(crop(advance(soup, generation), place));
            return (
              kind !== 'not periodic' &&
              [apgcode, ...(several?.rows.map((part) => part.apgcode) ?? [])].includes(row.apgcode)
            );
          }),
        );
      expect([verdict.objectsSince - 1n, verdict.objectsSince].map(holdsItsObjects)).toEqual([false, true]);
      expect(detailOf(verdict)).toContain('The last object forms at generation');
    }
    expect(late).toContain(981);
  });

  test('is `since` when the cells repeat', () => {
    const { verdict, census } = fateOf(scene('B3/S23:T30,30', ['3o$bo!', 9, 9]));
    expect([verdict.since, verdict.objectsSince, census.generation]).toEqual([9n, 9n, 9n]);
  });
});

describe('a ship that goes round a board', () => {
  test.each([
    ['B3/S23:T40,40', GLIDER, { period: 4, dx: 1, dy: 1 }],
    ['B3/S23:T0,20', GLIDER, { period: 4, dx: 1, dy: 1 }],
    ['B3/S23:T20,0', LWSS, { period: 4, dx: -2, dy: 0 }],
    ['B3/S23:K12*,12', GLIDER, { period: 4, dy: 1 }],
    ['LifeHistory:T20,20', 'A$.2A$2A!', { period: 4, dx: 1, dy: 1 }],
    ['/2/3:T10,10', 'BA$BA!', { period: 1, dx: 1, dy: 0 }],
    ['B2o/S2m34H:T20,20', '2b2o$2o$2b3o!', { period: 4 }],
  ])('is a ship under %s', (rule, cells, ship) => {
    for (const later of [0, 17, 38]) {
      const { verdict } = fateOf(advance(scene(rule, cells), later));
      expect(verdict.ship).toMatchObject(ship);
      expect(detailOf(verdict)).toContain('travels at');
    }
  });

  test('keeps the period of the way round', () => {
    const { verdict } = fateOf(scene('B3/S23:T40,40', GLIDER));
    expect(verdict).toMatchObject({ period: 160, dx: 0, dy: 0 });
    expect(detailOf(verdict)).toBe(
      'A spaceship: it travels at c/4 diagonal, towards the south-east, and comes round the board every 160 generations.',
    );
  });

  test.each([
    ['with something that stays', scene('B3/S23:T40,40', GLIDER, [BLOCK, 20, 0])],
    ['that is an oscillator', scene('B3/S23:T40,40', [PULSAR, 5, 5])],
  ])('is not claimed of a board %s', (_, world) => expect(fateOf(world).verdict.ship).toBeUndefined());
});

test.each([
  ['a torus', scene('B3/S23:T30,30', BLOCK, [BLOCK, 9, 9], [BLINKER, 20, 3]), '3 separate objects', 2],
  ['a torus with a ship', scene('B3/S23:T40,40', GLIDER, [BLOCK, 20, 0]), '2 separate objects', 2],
  ['the plane', life(BLOCK, [BLINKER, 20, 3]), '2 separate objects', 2],
  ['a pair with a name', life(BLOCK, [BLOCK, 3, 0]), 'bi-block', 1],
  ['one object', life(PULSAR), 'pulsar', undefined],
])('Identify says what %s holds', (_, world, title, kinds) => {
  const identity = identify(world);
  expect([render(describeObject(identity)), identity.census?.rows.length]).toEqual([title, kinds]);
});

test.each([
  ['hexagonal', 0, 2, 'c/2 orthogonal, towards the south-west'],
  ['hexagonal', -2, -2, 'c/2 orthogonal, towards the north-west'],
  ['hexagonal', 1, 2, 'c/4 diagonal, towards the south'],
  ['hexagonal', 3, 1, '(2,1)c/4 oblique, towards the south-east'],
  ['triangular', 2, 0, 'c/4 orthogonal, towards the east'],
  ['triangular', -1, 1, 'c/4 orthogonal, towards the south-west'],
  ['triangular', 0, -2, 'c/4 diagonal, towards the north'],
])('on a %s lattice, a move of %i,%i in four generations is %s', (lattice, dx, dy, words) =>
  expect(render(motion({ dx, dy, period: 4 }, lattice))).toBe(words),
);

test('a ship on hexagons is said to go the way that it is seen to', () => {
  const ship = scene('B2o/S2m34H', '2b2o$2o$2b3o!');
  expect(detailOf(fateOf(ship).verdict)).toContain('towards the south-west');
  expect(
    describeFigures(identify(ship))
      .map(({ value }) => render(value))
      .join(),
  ).toContain('south-west');
});
