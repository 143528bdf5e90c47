import { describe, expect, test } from 'vitest';
import * as engine from '../../../domain/index.ts';

const { advance, LIFE, population, readPattern, Refusal } = engine;
const TORUS = { kind: 'torus', width: 8, height: 8 };
const SOUP = { seed: 1, density: 0.5, width: 8, height: 8 };
const pentomino = (suffix) => readPattern(`x = 3, y = 3, rule = B3/S23${suffix}\nb2o$2o$bo!`).value.world;
const [board, plane] = [pentomino(':T8,8'), pentomino('')];

const tagged = (_, value) => (typeof value === 'bigint' ? { bigint: String(value) } : value);
const untagged = (_, value) => (value?.bigint ? BigInt(value.bigint) : value);
const throughJson = (value) => JSON.parse(JSON.stringify(value, tagged), untagged);

/** The message of the refusal that a call throws or returns. Any other exception fails the test. */
function refusalOf(call) {
  try {
    const result = call();
    return result?.ok === false ? result.error.message : 'accepted';
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

const JUNK = [null, 1.5, 'text', [null], {}, () => 0, Symbol('junk'), Object.create(null)];
const BAD = {
  world: [
    ...JUNK,
    undefined,
    throughJson(board),
    throughJson(plane),
    readPattern('3o!'),
    { ...board, generation: 0 },
    { ...board, generation: -1n },
    { ...board, rule: 'B3/S23' },
    { ...board, rule: engine.parseRule('345/2/4').value },
    { ...board, topology: { kind: 'plane' } },
    { ...board, topology: { ...TORUS, width: 9 } },
    { ...plane, topology: TORUS },
  ],
  rule: [...JUNK, 'B3/S23', throughJson(LIFE), engine.parseRule('B3/S23')],
  topology: [...JUNK, 'torus', { kind: 'torus' }, { kind: 'sphere', width: 8, height: 8 }],
  coordinate: [undefined, null, 0.5, NaN, Infinity, 'x', {}, 2n ** 100_000n],
};

const CALLS = {
  world: {
    advance: (world) => advance(world, 1),
    boundingBox: engine.boundingBox,
    cellAt: (world) => engine.cellAt(world, 0, 0),
    fateOf: engine.fateOf,
    liveCells: engine.liveCells,
    population,
    'sameCells, first': (world) => engine.sameCells(world, board),
    'sameCells, second': (world) => engine.sameCells(board, world),
    setCells: (world) => engine.setCells(world, []),
    withRule: (world) => engine.withRule(world, LIFE),
    withTopology: (world) => engine.withTopology(world, TORUS),
    writePattern: (world) => engine.writePattern(world, 'rle'),
  },
  rule: {
    emptyWorld: (rule) => engine.emptyWorld(rule, TORUS),
    nextState: (rule) => engine.nextState(rule, 0, [0, 0, 0, 0, 0, 0, 0, 0]),
    randomWorld: (rule) => engine.randomWorld(rule, TORUS, SOUP),
    withRule: (rule) => engine.withRule(board, rule),
  },
  topology: {
    emptyWorld: (topology) => engine.emptyWorld(LIFE, topology),
    randomWorld: (topology) => engine.randomWorld(LIFE, topology, SOUP),
    withTopology: (topology) => engine.withTopology(board, topology),
  },
  coordinate: {
    cellAt: (x) => engine.cellAt(plane, x, 0),
    setCells: (y) => engine.setCells(plane, [{ x: 0, y }]),
  },
};
const NAMED = { world: /world/i, rule: /rule/i, topology: /topology|width/i, coordinate: /coordinate/i };

describe.each(Object.keys(CALLS))('a bad %s is refused by name', (kind) => {
  test.each(Object.keys(CALLS[kind]))('in %s', (name) => {
    for (const value of BAD[kind]) expect(refusalOf(() => CALLS[kind][name](value))).toMatch(NAMED[kind]);
  });
});

test.each([
  [/JSON/, () => population(throughJson(plane))],
  [/parseRule/, () => engine.withRule(board, 'B36/S23')],
  [/1\.5/, () => engine.setCells(plane, [{ x: 1.5, y: 0 }])],
  [/positions/, () => engine.setCells(plane, { x: 0, y: 0 })],
  [/coordinate/, () => engine.setCells(plane, [[0, 0]])],
  [/coordinate/, () => engine.setCells(plane, [null])],
  [/soup/, () => engine.randomWorld(LIFE, TORUS)],
  [/density/, () => engine.randomWorld(LIFE, TORUS, { ...SOUP, density: null })],
  [/text/, () => engine.parseRule(undefined)],
  [/function/, () => engine.ruleFromFunction('B3/S23')],
  [/state 2/, () => engine.nextState(LIFE, 2, [0, 0, 0, 0, 0, 0, 0, 0])],
  [/neighbours/, () => engine.nextState(LIFE, 0, 3)],
  [/options/, () => engine.fateOf(board, null)],
  [/options/, () => readPattern('3o!', 'B36/S23')],
  [/parseRule/, () => readPattern('3o!', { rule: 'B36/S23' })],
  [/topology/, () => readPattern('3o!', { topology: 'torus' })],
  [/name/, () => engine.writePattern(board, 'rle', { name: 7 })],
  [/comments/, () => engine.writePattern(board, 'rle', { comments: 'one' })],
])('a misuse is refused with %s', (named, call) => {
  expect(refusalOf(call)).toMatch(named);
});

test('a world that was cloned for a worker is accepted', () => {
  for (const world of [board, plane]) {
    expect(population(advance(structuredClone(world), 9))).toBe(population(advance(world, 9)));
  }
});

test('a topology is copied, so that changing it afterwards cannot change the world', () => {
  const topology = { ...TORUS };
  const world = engine.randomWorld(LIFE, topology, SOUP);
  topology.width = 99;
  expect(world.topology).toEqual(TORUS);
});
