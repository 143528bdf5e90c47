import { expect, test } from 'vitest';
import { collisionsOf } from '../../../../domain/fate/collisions/collisions.ts';
import { laneSteps } from '../../../../domain/fate/collisions/lanes.ts';
import { readPattern } from '../../../../domain/formats/read.ts';
import { turnedCells } from '../../../../domain/world/turn.ts';
import { ruleOf } from '../../../../domain/rules/notation.ts';
import { scene } from '../patterns.ts';

const outcomesOf = (aim) =>
  [...collisionsOf(aim)]
    .filter(Boolean)
    .map(
      ({ verdict, objects }) =>
        `${verdict.kind} ${objects.map(({ apgcode, count }) => apgcode + count).join()}`,
    )
    .sort();

test('on hexagons, a target has the same collisions from every side however it lies', () => {
  const ship = scene('B2o/S2m34H', '2b2o$2o$2b3o!');
  const target = readPattern('xp2_16/b2os2m34h').value.world;
  const [flat, leaning] = [
    target,
    { ...target, tree: turnedCells(target.tree, target.rule, 'clockwise') },
  ].map((lying) => outcomesOf({ ship, target: lying, everyDirection: true }));
  expect(flat.length).toBeGreaterThan(outcomesOf({ ship, target, everyDirection: false }).length);
  expect(leaning).toEqual(flat);
});

test.each([
  [
    { dx: 2, dy: 0 },
    { x: 2, y: 0 },
    { x: 1, y: 1 },
  ],
  [
    { dx: 1, dy: 1 },
    { x: 1, y: 1 },
    { x: -2, y: 0 },
  ],
])('on triangles, a ship that moves by %o is nudged by even steps', (move, along, across) =>
  expect(laneSteps({ period: 4, ...move }, ruleOf('R1,C0,S3-5,B4,NL'))).toEqual({ along, across }),
);
