import { describe, expect, test } from 'vitest';
import { point } from '../../../domain/cells/geometry.ts';
import { advance } from '../../../domain/engine/advance.ts';
import { ruleOf } from '../../../domain/rules/notation.ts';
import { ORIENTATIONS, orientationOf } from '../../../domain/rules/orientations.ts';
import { behaviourOf, symmetriesOf } from '../../../domain/rules/rule.ts';
import { cornersOf, SPACINGS } from '../../../domain/view/lattice.ts';
import { sameCells } from '../../../domain/world/world.ts';
import { FAMILIES, planeOf, reoriented } from '../../support/families.ts';
import { randomWords } from '../../support/random.ts';

function soupOf(rule) {
  const next = randomWords(1);
  const states = behaviourOf(rule).live === 'odd' ? 1 : Math.min(rule.states - 1, 3);
  const cells = Array.from({ length: 1600 }, () => ({
    ...point((next() % 60) - 30, (next() % 60) - 30),
    state: next() % 4 === 0 ? 1 + (next() % states) : 1,
  }));
  return planeOf(rule, cells);
}

test.each(FAMILIES)('%s has just the symmetries under which a soup runs alike', (_, rule, count) => {
  const soup = soupOf(rule);
  const runsAlike = (orientation) =>
    sameCells(advance(reoriented(soup, orientation), 2), reoriented(advance(soup, 2), orientation));
  expect(symmetriesOf(rule)).toEqual(ORIENTATIONS[behaviourOf(rule).lattice].filter(runsAlike));
  expect(symmetriesOf(rule)).toHaveLength(count);
});

test.each([
  ['W30', 1],
  ['W90', 2],
  ['Langtons-Ant', 1],
  ['JvN29', 1],
  ['R9,C0,S1,B2,NC', 8],
])('%s has %i', (notation, count) => expect(symmetriesOf(ruleOf(notation))).toHaveLength(count));

describe.each([
  ['square', 90],
  ['hexagonal', 60],
  ['triangular', 60],
])('on the screen, a %s lattice', (lattice, degrees) => {
  const { across, down, slide } = SPACINGS[lattice];
  function centreOf({ x, y }) {
    const corners = cornersOf(lattice, (x + y) % 2 !== 0);
    const lower = corners.reduce((sum, [, below]) => sum + below, 0) / corners.length;
    return [x * across + y * slide, y * down + lower];
  }
  const arrow = (move) => {
    const [from, to] = [centreOf(move({ x: -3, y: 1 })), centreOf(move({ x: 4, y: -5 }))];
    return [to[0] - from[0], to[1] - from[1]];
  };
  const [x, y] = arrow((cell) => cell);
  const turnedBy = (angle) => {
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    return [x * cos - y * sin, x * sin + y * cos];
  };

  test.each([
    ['clockwise', turnedBy(degrees)],
    ['anticlockwise', turnedBy(-degrees)],
    ['halfTurn', [-x, -y]],
    ['flipHorizontal', [-x, y]],
    ['flipVertical', [x, -y]],
  ])('does what %s says', (turn, wanted) =>
    expect(arrow(orientationOf(lattice, turn))).toEqual(wanted.map((value) => expect.closeTo(value))),
  );
});
