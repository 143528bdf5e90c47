import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sameTree } from '../../../domain/cells/tree/quadtree.ts';
import { atOrigin, translated } from '../../../domain/cells/tree/transform.ts';
import { advance, advanceWhile, stepCost, trace } from '../../../domain/engine/advance.ts';
import { ruleOf } from '../../../domain/rules/notation.ts';
import { setCells } from '../../../domain/world/edit.ts';
import { parseTopologySuffix, PLANE } from '../../../domain/world/topology.ts';
import {
  boundingBox,
  emptyWorld,
  liveCells,
  population,
  sameCells,
  treeOf,
  worldOfTree,
} from '../../../domain/world/world.ts';
import { byReference, rules, soupOf, withoutWebAssembly } from '../../support/engines.ts';
import { check, GLIDER, worldOf } from '../../support/worlds.ts';

const side = fc.constantFrom(1, 2, 7, 8, 31, 32, 33, 128, 129);
const boards = fc
  .tuple(side, fc.constantFrom(1, 3, 8, 66), fc.integer({ min: 1, max: 9 }))
  .chain(([w, h, n]) =>
    fc.constantFrom(
      `K${w}*,${h}`,
      `K${w},${h}*`,
      `K${w}*+1,${h}`,
      `K${w},${h}*+1`,
      `C${w},${h}`,
      `S${h}`,
      `T${w}+${n},${h}`,
      `T${w},${h}-${n}`,
    ),
  )
  .map(parseTopologySuffix);
const strips = fc.constantFrom('T0,1', 'T0,9', 'T12,0', 'P0,10', 'P7,0').map(parseTopologySuffix);
const b0Rules = fc
  .constantFrom('B026/S1', 'B0123478/S01234678', 'B013/S2V', 'B02o/S2m6H', 'B0124-k/S1c25')
  .map(ruleOf);

function expectLikeReference(start, generations) {
  const expected = byReference(start, generations);
  const reached = advance(advance(start, 1), generations - 1);
  expect([reached.generation, reached.rule]).toEqual([expected.generation, start.rule]);
  expect(sameCells(reached, expected)).toBe(true);
  const traced = trace(start, generations);
  expect(sameCells(traced.world, expected)).toBe(true);
  expect(traced.populations.at(-1)).toBe(Number(population(expected)));
}

describe.each([
  ['with WebAssembly', (work) => work()],
  ['without it', withoutWebAssembly],
])('%s, the kernels equal the reference step', (_, hosted) => {
  it.each([
    ['on joined boards', rules(0), boards],
    ['on strips', fc.oneof(rules(1), b0Rules), strips],
    ['under B0 on the plane', b0Rules, fc.constant(PLANE)],
  ])('%s', (_, anyRule, topologies) => {
    const property = fc.property(
      anyRule,
      topologies,
      fc.nat(),
      fc.integer({ min: 1, max: 12 }),
      (rule, topology, seed, n) =>
        expectLikeReference(soupOf(rule, topology, seed, topology.width ?? 8, topology.height ?? 8), n),
    );
    hosted(() => check(property, 30));
  });
});

it('runs a strip whose cells are further apart than a board is wide', () => {
  const blinkers = [0n, 8190n, 16_380n, 10n ** 20n].flatMap((x) =>
    [0n, 1n, 2n].map((i) => ({ x: x + i, y: -4n })),
  );
  expectLikeReference(setCells(emptyWorld(ruleOf('Life'), parseTopologySuffix('T0,8')), blinkers), 3);
});

it.each([
  ['Life', 'T0,8'],
  ['B36/S23', 'P6,0'],
])('counts each cell once where the windows of a long strip overlap, under %s on %s', (name, suffix) => {
  const rule = ruleOf(name);
  const strip = parseTopologySuffix(suffix);
  const [width, height] = suffix.startsWith('T') ? [8300, 8] : [6, 8300];
  const start = soupOf(rule, strip, 1, width, height);
  const traced = trace(start, 140);
  const kind = suffix.startsWith('T') ? 'torus' : 'walls';
  const size = width > height ? { width: 9000, height } : { width, height: 9000 };
  const corner = width > height ? { x: 300n, y: 0n } : { x: 0n, y: 300n };
  const board = worldOfTree(rule, { kind, ...size }, translated(atOrigin(start.tree), corner));
  expect(traced.populations).toEqual(trace(board, 140).populations);
  expect(sameTree(atOrigin(traced.world.tree), atOrigin(treeOf(advance(board, 140))))).toBe(true);
});

it('prices a strip by the windows that are stepped, and not by its few cells', () => {
  const costOn = (rule) => stepCost(worldOf(GLIDER, rule));
  expect(costOn('B3/S23:T0,4000')).toBeGreaterThan(10 * costOn('B3/S23:T0,10'));
  expect(costOn('B017/S01:T0,10')).toBeGreaterThan(10 * costOn('B3/S23:T0,10'));
});

it('skips whole periods of a glider in a tube, even in slices', () => {
  const goal = 4n * 10n ** 15n;
  let world = worldOf(GLIDER, 'B3/S23:T0,10');
  while (world.generation < goal) world = advanceWhile(world, goal - world.generation, () => false);
  expect(boundingBox(world)).toEqual({ x: 10n ** 15n, y: 0n, width: 3n, height: 3n });
});

it('leaps under B0 as it steps', () => {
  const start = soupOf(ruleOf('B013468/S023'), PLANE, 5, 12, 12);
  let sliced = start;
  while (sliced.generation < 301n) sliced = advanceWhile(sliced, 301n - sliced.generation, () => false);
  expect(sameCells(sliced, trace(start, 301).world)).toBe(true);
  expect([...liveCells(advance(worldOf('O', 'B0/S'), 10n ** 20n))]).toEqual([
    ...liveCells(advance(worldOf('O', 'B0/S'), 2)),
  ]);
});
