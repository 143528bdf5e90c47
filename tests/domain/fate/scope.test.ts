// Verdicts under made-up rules and edges, which the fate knows only by what they say of themselves.
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { NEIGHBOUR_OFFSETS } from '../../../domain/cells/cell.ts';
import { modulo } from '../../../domain/cells/geometry.ts';
import { rotorsRepeat } from '../../../domain/fate/board/rotors.ts';
import { fateOf } from '../../../domain/fate/fate.ts';
import { Search } from '../../../domain/fate/search.ts';
import { FORMS } from '../../../domain/rules/forms.ts';
import { LIFE, ruleOf } from '../../../domain/rules/notation.ts';
import { behaviourOf } from '../../../domain/rules/rule.ts';
import { setCells } from '../../../domain/world/edit.ts';
import { referenceStep } from '../../../domain/world/reference.ts';
import { randomWorld } from '../../../domain/world/soup.ts';
import { SURFACES } from '../../../domain/world/surfaces.ts';
import { PLANE } from '../../../domain/world/topology.ts';
import { emptyWorld, liveCells, population, sameCells } from '../../../domain/world/world.ts';
import { check, GLIDER, worldOf } from '../../support/worlds.ts';
import { bruteForce } from './brute-force.ts';

// The engine is replaced by plain stepping, which gives up when it is told to, as the engine does.
vi.mock('../../../domain/engine/advance.ts', () => ({
  cacheSize: () => 0,
  advanceWhile(start, generations, keepGoing) {
    let world = referenceStep(start);
    while (world.generation < start.generation + generations && keepGoing()) world = referenceStep(world);
    return world;
  },
  trace(start, generations) {
    const populations = new Float64Array(generations);
    const hashes = new Uint32Array(generations);
    let world = start;
    for (let i = 0; i < generations; i++) {
      world = referenceStep(world);
      populations[i] = Number(population(world));
      hashes[i] = world.grid?.words.reduce((hash, word) => Math.imul(hash, 2_654_435_761) + word, 1) ?? 0;
    }
    return { world, populations, hashes };
  },
}));

FORMS.set('toy', {
  isValid: () => true,
  behaviour: ({ notation, differences }) => ({ ...behaviourOf(LIFE), id: notation, ...differences }),
});
const toyRule = (notation, differences, states = 2) => ({ form: 'toy', notation, states, differences });

const sum = (states) => states.reduce((a, b) => a + b);
const SQUARE = [-2, -1, 0, 1, 2].flatMap((dy) => [-2, -1, 0, 1, 2].map((dx) => [dx, dy]));
const RANGE_TWO = toyRule('range two', {
  reach: 2,
  neighbours: () => SQUARE,
  next: (state, neighbours) => Number((state ? [5, 6, 7, 8] : [6, 7]).includes(sum(neighbours))),
});
/** A rule run on every second row and column. */
const spreadOut = (rule) =>
  toyRule('spread out', {
    reach: 2,
    neighbours: () => NEIGHBOUR_OFFSETS.map(([dx, dy]) => [2 * dx, 2 * dy]),
    next: behaviourOf(rule).next,
  });
const copying = (offset) => ({ neighbours: () => [offset], next: (_, [neighbour]) => neighbour });

/** Registers an edge, and gives the one topology that has it. */
function toyEdge(name, fields, cellAt) {
  const topology = { ...fields, surface: { name } };
  SURFACES.set(name, {
    read: (suffix) => (suffix === name ? topology : null),
    write: () => name,
    cellAt: (_, at) => cellAt(at),
  });
  return topology;
}
const KLEIN = toyEdge('TWIST', { kind: 'torus', width: 9, height: 7 }, ({ x, y }) => {
  const mirrored = (y - modulo(y, 7n)) % 14n !== 0n;
  return { x: modulo(mirrored ? 8n - x : x, 9n), y: modulo(y, 7n) };
});
const TUBE = toyEdge('TUBE', PLANE, ({ x, y }) => ({ x, y: modulo(y, 9n) }));
const CORRIDOR = toyEdge('CORRIDOR', PLANE, (at) => (at.y >= 0n && at.y < 14n ? at : null));

function drawn(picture, rule, topology = PLANE, scale = 1n) {
  const cells = Array.from(liveCells(worldOf(picture)), ({ x, y }) => ({ x: x * scale, y: y * scale }));
  return setCells(emptyWorld(rule, topology), cells, 1);
}
const soup = (rule, topology, seed) =>
  randomWorld(rule, topology, { seed, density: 0.35, width: topology.width, height: topology.height });
const briefFate = (world) => fateOf(world, { effort: 1 / 256, onPlane: false });

function stepped(world, generations) {
  let later = world;
  for (let i = 0; i < generations; i++) later = referenceStep(later);
  return later;
}

describe('on a finite board', () => {
  it.each([
    ['a reach of two on a torus', RANGE_TWO, { kind: 'torus', width: 9, height: 8 }],
    ['a reach of two within walls', RANGE_TWO, { kind: 'walls', width: 9, height: 8 }],
    ['a reach of two on a Klein bottle', RANGE_TWO, KLEIN],
    ['Life on a Klein bottle', LIFE, KLEIN],
  ])('%s ends as plain stepping says, and has no census', (_, rule, topology) => {
    check(
      fc.property(fc.nat(), (seed) => {
        const world = soup(rule, topology, seed);
        const expected = bruteForce(world, 300);
        fc.pre(expected !== null);
        expect(briefFate(world)).toEqual({ verdict: expect.objectContaining(expected) });
      }),
      20,
    );
  });

  it('changing cells that see each other from afar are not taken to be independent', () => {
    // Each cell reverses when the one three to its west is alive, so the row counts with period 64.
    const counter = toyRule('counter', {
      reach: 3,
      neighbours: () => [[-3, 0]],
      next: (state, [west]) => state ^ west,
    });
    const world = drawn('O', counter, { kind: 'walls', width: 100, height: 1 });
    const work = rotorsRepeat(new Search(world, 1), world, 100);
    let step = work.next();
    while (!step.done) step = work.next();
    expect(step.value).toMatchObject(bruteForce(world, 100));
  });
});

describe('on the plane', () => {
  it('a ship of a wider rule is proved', () => {
    expect(briefFate(drawn(GLIDER, spreadOut(LIFE), PLANE, 2n))).toEqual({
      verdict: expect.objectContaining({ certainty: 'proved', period: 4, dx: 2, dy: 2 }),
    });
  });

  it('a ship that leaves a block behind is unknown under a wider rule', () => {
    const world = drawn('OO/OO///.....O./......O/....OOO', spreadOut(LIFE), PLANE, 2n);
    expect(fateOf(world, { effort: 1 / 4096 }).verdict.kind).toBe('unknown');
  });

  it('a long period is found though the population never changes', () => {
    const clock = toyRule('clock', { next: (state) => state && (state % 37) + 1 }, 38);
    expect(briefFate(drawn('O', clock)).verdict).toMatchObject({ since: 0n, period: 37 });
  });

  it('a shift that turns triangles over is no repeat', () => {
    const zigzag = toyRule('zigzag', {
      ...copying(),
      lattice: 'triangular',
      neighbours: (odd) => [odd ? [-1, 0] : [0, -1]],
    });
    expect(briefFate(drawn('O', zigzag)).verdict).toMatchObject({ period: 2, dx: 1, dy: 1 });
  });

  it('rules that take turns repeat only after whole turns, and can die out', () => {
    const inTurn = (...rules) => toyRule('in turn', { emptyStaysEmpty: false, onPlane: () => rules });
    const eastThenSouth = inTurn(toyRule('east', copying([-1, 0])), toyRule('south', copying([0, -1])));
    expect(briefFate(drawn('O', eastThenSouth)).verdict).toMatchObject({ period: 2, dx: 1, dy: 1 });
    const world = drawn('O', inTurn(ruleOf('B3/S023'), LIFE));
    expect(briefFate(world).verdict).toMatchObject({ kind: 'extinct', since: 2n });
  });

  it('markings are no part of the population, but must repeat too', () => {
    const life = behaviourOf(LIFE).next;
    const next = (state, neighbours) =>
      life(
        state % 2,
        neighbours.map((neighbour) => neighbour % 2),
      ) ||
      (state && 2);
    const marking = toyRule('marking', { live: 'odd', next }, 3);
    expect(briefFate(drawn('OO', marking)).verdict).toMatchObject({ kind: 'extinct', since: 1n });
    expect(briefFate(drawn('OOO', marking)).verdict).toMatchObject({ since: 1n, period: 2, population: 3n });
  });
});

describe('on an endless strip', () => {
  it('a glider repeats once it has gone round a tube', () => {
    expect(briefFate(drawn(GLIDER, LIFE, TUBE))).toEqual({
      verdict: expect.objectContaining({ since: 0n, period: 36, dx: 9, dy: 0 }),
    });
  });

  it('a glider that has yet to meet a wall does not travel for ever', () => {
    const world = drawn(GLIDER, LIFE, CORRIDOR);
    const { verdict } = briefFate(world);
    expect(verdict).toMatchObject({ kind: 'stable', period: 1, dx: 0, dy: 0 });
    const stands = (at) => sameCells(stepped(world, at), stepped(world, at + 1n));
    expect([stands(verdict.since - 1n), stands(verdict.since)]).toEqual([false, true]);
  });
});
