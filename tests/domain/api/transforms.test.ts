import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  advance,
  boundingBox,
  combine,
  crop,
  emptyWorld,
  flip,
  identify,
  LIFE,
  liveCells,
  parseRule,
  population,
  randomWorld,
  readPattern,
  Refusal,
  rotate,
  sameCells,
  setCells,
  translate,
} from '../../../domain/index.ts';

const PLANE = { kind: 'plane' };
const read = (text) => readPattern(text).value.world;
const worldOf = (cells, topology = PLANE) => setCells(emptyWorld(LIFE, topology), cells);
const keysOf = (cells) => new Set(Array.from(cells, ({ x, y }) => `${x},${y}`));
function expectCells(world, cells) {
  expect(keysOf(liveCells(world))).toEqual(keysOf(cells));
}
const statesOf = (world) => Array.from(liveCells(world), ({ x, y, state }) => `${x},${y}:${state}`).sort();

const within = (least, most) => fc.integer({ min: least, max: most });
const someCells = (least, most) =>
  fc.array(fc.record({ x: within(least, most), y: within(least, most) }), { minLength: 1, maxLength: 40 });
const holds = (...property) => fc.assert(fc.property(...property), { numRuns: 40 });

describe('on the plane', () => {
  test('translate moves every cell, however far', () =>
    holds(someCells(-40, 40), fc.bigInt(-(2n ** 70n), 2n ** 70n), within(-99, 99), (cells, dx, dy) => {
      expectCells(
        translate(worldOf(cells), dx, dy),
        cells.map(({ x, y }) => ({ x: BigInt(x) + dx, y: y + dy })),
      );
    }));

  test('rotate and flip keep the top-left corner', () => {
    const hook = translate(read('3o$o!'), 7, -20);
    const at = (text) => liveCells(translate(read(text), 7, -20));
    expectCells(rotate(hook), at('2o$bo$bo!'));
    expectCells(rotate(hook, 2), at('2bo$3o!'));
    expectCells(rotate(hook, -1), at('o$o$2o!'));
    expectCells(rotate(hook, 7), at('o$o$2o!'));
    expectCells(rotate(hook, -4), at('3o$o!'));
    expectCells(flip(hook), at('3o$2bo!'));
    expectCells(flip(hook, 'vertical'), at('o$3o!'));
  });

  test('crop keeps what is inside, in place', () =>
    holds(someCells(-20, 20), within(-25, 10), within(0, 40), (cells, corner, side) => {
      const inside = (value) => value >= corner && value < corner + side;
      expectCells(
        crop(worldOf(cells), { x: corner, y: corner, width: side, height: side }),
        cells.filter(({ x, y }) => inside(x) && inside(y)),
      );
    }));

  test('the cost does not follow the population', () => {
    const gun = read(
      '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
    );
    const vast = advance(gun, 2n ** 60n);
    const other = translate(flip(rotate(vast)), 2n ** 59n + 12_345n, 7);
    const both = combine(vast, other, 'xor');
    expect(population(vast)).toBeGreaterThan(10n ** 17n);
    expect(population(both)).toBe(2n * population(vast));
    expect(sameCells(crop(both, boundingBox(vast)), vast)).toBe(true);
  });
});

test.each([PLANE, { kind: 'walls', width: 12, height: 12 }])('combine follows its mode: $kind', (topology) =>
  holds(someCells(0, 7), someCells(3, 11), (under, over) => {
    const [base, top] = [worldOf(under, topology), worldOf(over)];
    const isIn = (cells) => (cell) => cells.some(({ x, y }) => x === cell.x && y === cell.y);
    const inBoth = (cell) => isIn(under)(cell) && isIn(over)(cell);
    const box = boundingBox(top);
    const isCovered = ({ x, y }) =>
      x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
    const all = [...under, ...over];
    expectCells(combine(base, top), all);
    expectCells(combine(base, top, 'and'), all.filter(inBoth));
    expectCells(
      combine(base, top, 'xor'),
      all.filter((cell) => !inBoth(cell)),
    );
    expectCells(combine(base, top, 'copy'), [...under.filter((cell) => !isCovered(cell)), ...over]);
  }),
);

describe('on a board', () => {
  const soup = (kind) =>
    randomWorld(LIFE, { kind, width: 37, height: 20 }, { seed: 1, density: 0.4, width: 37, height: 20 });

  test.each([
    ['torus', (world) => translate(world, -100, 13)],
    ['torus', (world) => rotate(world)],
    ['walls', (world) => rotate(world, 3)],
    ['walls', (world) => flip(world, 'vertical')],
  ])('a %s runs alike before and after %s', (kind, change) => {
    const changed = change(soup(kind));
    expect(population(changed)).toBe(population(soup(kind)));
    expect(sameCells(changed, soup(kind))).toBe(false);
    expect(advance(changed, 9)).toEqual(change(advance(soup(kind), 9)));
  });

  test('no cell is lost over an edge', () => {
    expect(() => translate(soup('walls'), 1, 0)).toThrow('cross the edge');
    expect(() => combine(soup('torus'), translate(read('3o!'), 36, 0))).toThrow('cross the edge');
  });
});

describe('on other lattices and surfaces', () => {
  const TURNS = {
    quarter: (world) => rotate(world),
    half: (world) => rotate(world, 2),
    horizontal: (world) => flip(world),
    vertical: (world) => flip(world, 'vertical'),
  };
  const RULES = { squares: 'B3/S23', hexagons: 'B2/S34H', triangles: 'R1,C0,S3-5,B4,NL' };
  const ALL = 'quarter half horizontal vertical';

  function soupOn(lattice, board) {
    const { rule, topology } = read(`x = 0, y = 0, rule = ${RULES[lattice]}${board}\n!`);
    const { width = 12, height = 9 } = topology;
    return randomWorld(rule, topology, { seed: 5, density: 0.4, width, height });
  }

  test.each([
    ['squares', ':K14*,9', ALL],
    ['squares', ':K14,10*+1', 'horizontal'],
    ['squares', ':T14+3,9', ALL],
    ['squares', ':C14,9', ALL],
    ['squares', ':S12', 'half'],
    ['squares', ':P0,14', ALL],
    ['squares', ':P15,0', ALL],
    ['squares', ':T0,14', ALL],
    ['hexagons', ':P0,14', 'half horizontal vertical'],
    ['hexagons', ':P15,0', 'half'],
    ['hexagons', ':T0,11', 'half'],
    ['triangles', ':P0,11', 'half horizontal vertical'],
    ['triangles', ':P14,0', 'half horizontal vertical'],
    ['triangles', ':T15,0', 'half horizontal vertical'],
    ['hexagons', '', 'half horizontal vertical'],
    ['hexagons', ':T12,12', 'half horizontal vertical'],
    ['hexagons', ':T12,9', 'half'],
    ['hexagons', ':P12,12', 'half'],
    ['triangles', '', 'half horizontal vertical'],
    ['triangles', ':T14,10', 'half horizontal vertical'],
    ['triangles', ':T13,9', 'horizontal'],
    ['triangles', ':P13,10', 'half horizontal vertical'],
    ['triangles', ':P14,10', 'vertical'],
    ['triangles', ':K14,9*', 'half'],
  ])('%s%s run alike after these, and refuse the rest: %s', (lattice, board, possible) => {
    const soup = soupOn(lattice, board);
    const populations = (world) => [0, 1, 2, 3, 5, 8, 13].map((later) => population(advance(world, later)));
    for (const [name, turn] of Object.entries(TURNS)) {
      const turned = () => populations(turn(soup));
      if (possible.includes(name)) expect(turned(), name).toEqual(populations(soup));
      else expect(turned, name).toThrow(Refusal);
    }
  });

  test('a strip turns as a whole, so a ship meets its wall as it did', () => {
    const glider = read('#CXRLE Pos=7,1\nx = 3, y = 3, rule = B3/S23:P0,12\nbo$2bo$3o!');
    expect(boundingBox(flip(glider, 'vertical'))).toMatchObject({ x: 7n, y: -4n });
    expect(boundingBox(rotate(glider))).toMatchObject({ x: -4n, y: 7n });
    expect(rotate(glider).topology.surface).toMatchObject({ width: 12, height: 0 });
  });

  test('triangles are not moved by a step that would turn them over', () => {
    const soup = soupOn('triangles', '');
    expect(() => translate(soup, 2, -1)).toThrow('sum is even');
    expect(sameCells(advance(translate(soup, 3, -1), 5), translate(advance(soup, 5), 3, -1))).toBe(true);
  });

  test('a ship on hexagons flies the other way when it is flipped', () => {
    const ship = read('x = 5, y = 3, rule = B2o/S2m34H\n2b2o$2o$2b3o!');
    const { dx, dy, period } = identify(ship);
    expect(identify(flip(ship))).toMatchObject({ dx: dy - dx, dy, period });
    expect(boundingBox(flip(ship))).toMatchObject({ x: 0n, y: 0n });
  });

  test('an ant and an arrow turn with their pattern', () => {
    const ant = read('x = 2, y = 2, rule = Langtons-Ant\nBA$A!');
    expect(
      statesOf(rotate(advance(ant, 300)))
        .map((cell) => cell.split(':')[1])
        .sort(),
    ).toEqual(
      statesOf(advance(rotate(ant), 300))
        .map((cell) => cell.split(':')[1])
        .sort(),
    );
    const wire = read('x = 4, y = 1, rule = JvN29\nM3I!');
    for (const turn of Object.values(TURNS))
      expect(statesOf(advance(turn(wire), 3))).toEqual(statesOf(turn(advance(wire, 3))));
  });

  test('a vast pattern of hexagons is refused at once', () => {
    const dot = setCells(emptyWorld(parseRule('B2/S34H').value, PLANE), [{ x: 0, y: 0 }]);
    expect(() => flip(combine(dot, translate(dot, 2n ** 60n, 0)))).toThrow('2^46 a side');
  });
});

test.each([0, 1, 2, 3])('under B0, combine keeps an object alive at generation %i', (generation) => {
  const oscillator = read('x = 2, y = 3, rule = B01237/S1346\n2o$2o$2o!');
  const { period } = identify(oscillator);
  const base = advance(emptyWorld(oscillator.rule, PLANE), generation);
  for (const top of [oscillator, advance(oscillator)])
    expect(identify(combine(base, top))).toMatchObject({ kind: 'oscillator', period });
});

test('states, the rule and the generation are kept', () => {
  const world = read('#CXRLE Pos=0,0 Gen=5\nx = 3, y = 1, rule = WireWorld\nABC!');
  const changed = combine(translate(rotate(world), 0, 1), read('o$o!'), 'xor');
  expect(statesOf(changed)).toEqual(['0,0:1', '0,2:2', '0,3:3']);
  expect([changed.rule.notation, changed.generation]).toEqual(['WireWorld', 5n]);
});

test.each([
  (world) => translate(world, 0.5, 0),
  (world) => translate(world, 1),
  (world) => rotate(world, 0.5),
  (world) => flip(world, 'x'),
  (world) => crop(world, null),
  (world) => crop(world, { x: 0, y: 0, width: -1, height: 1 }),
  (world) => combine(world, world, 'nand'),
  (world) => combine(world, 'bo!'),
  () => rotate({}, 0),
])('refuses %s', (misuse) => expect(() => misuse(read('3o!'))).toThrow(Refusal));
