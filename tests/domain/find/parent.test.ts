import { describe, expect, test } from 'vitest';
import { findParent } from '../../../domain/api/parents.ts';
import { TURNS } from '../../../domain/find/symmetry.ts';
import { advance, crop, boundingBox, population, readPattern } from '../../../domain/index.ts';
import { referenceStep } from '../../../domain/world/reference.ts';
import { emptyWorld, ruleAndTopologyOf, sameCells, setCells } from '../../../domain/world/index.ts';
import { randomRule } from './oracle.ts';

const read = (text) => readPattern(text).value.world;
const GLIDER = 'bo$2bo$3o!';
// Found in 2011 by Marijn Heule, Christiaan Hartman, Kees Kwekkeboom and Alain Noels.
const ORPHAN =
  '.O.OOO.O.. ..O.O.O..O O.OOO..OO. .O.OOOOO.O O..O..OOOO OOOO..O..O O.OOOOO.O. .OO..OOO.O O..O.O.O.. ..O.OOO.O.';

describe('on a small board, under a random rule', () => {
  test.each([
    [1, 'T3,3', 1],
    [2, 'P3,3', 1],
    [3, 'K3*,3', 2],
    [4, 'T4,2', 2],
    [5, 'C3,3', 1],
  ])(
    'the smallest parent is that of brute force (seed %i, %s, %i back)',
    async (seed, edges, generations) => {
      const { rule, topology } = ruleAndTopologyOf(`${randomRule(seed, TURNS.slice(0, 1))}:${edges}`);
      const { width, height } = topology;
      const places = Array.from({ length: width * height }, (_, i) => ({
        x: i % width,
        y: Math.floor(i / width),
      }));
      const worlds = Array.from({ length: 2 ** places.length }, (_, bits) =>
        setCells(
          emptyWorld(rule, topology),
          places.filter((_, i) => (bits >> i) & 1),
        ),
      );
      const later = worlds.map((world) =>
        generations === 1 ? referenceStep(world) : referenceStep(referenceStep(world)),
      );
      const results = new Set();
      for (const target of worlds.filter((_, bits) => bits % 23 === 1)) {
        const sizes = worlds
          .filter((_, i) => sameCells(later[i], target))
          .map((world) => Number(population(world)));
        const { result, parent, margin, smallest } = await findParent(target, {
          generations,
          smallest: true,
        });
        results.add(result);
        expect(margin).toBeUndefined();
        expect(parent ? Number(population(parent)) : Infinity).toBe(Math.min(...sizes));
        expect(smallest).toBe(parent && true);
      }
      expect(results).toEqual(new Set(['found', 'none']));
    },
  );
});

test.each([
  ['the plane', 'B3/S23'],
  ['hexagons', 'B2/S34H'],
  ['a large torus', 'B3/S23:T1000,1000'],
  ['a tube', 'B3/S23:T0,6'],
])('a grandparent on %s becomes exactly the pattern', async (_, rule) => {
  const target = advance(read(`x = 4, y = 3, rule = ${rule}\nb3o$2o$bobo!`), 2);
  const { parent } = await findParent(target, { generations: 2 });
  expect(sameCells(advance(parent, 2), target)).toBe(true);
});

test('cells that are far apart need no more room than near ones', async () => {
  const target = setCells(read(GLIDER), [{ x: 10n ** 20n, y: 0 }]);
  expect(sameCells(advance((await findParent(target)).parent, 1), target)).toBe(true);
});

test('the smallest parent on the plane says within which margin it is so', async () => {
  expect((await findParent(read('2o$2o!'), { smallest: true })).description).toBe(
    'The smallest parent within 2 cells of the pattern, 1 generation back, has 3 cells.',
  );
});

test('in a window, nothing outside the bounding box matters', async () => {
  const target = read('5o$5o$5o$5o!');
  const { parent, margin } = await findParent(target, { window: true });
  expect(sameCells(crop(advance(parent, 1), boundingBox(target)), target)).toBe(true);
  expect(margin).toBeUndefined();
});

test.each([true, false])('an orphan is proven a Garden of Eden (window: %s)', async (window) => {
  const search = await findParent(read(ORPHAN.replaceAll(' ', '\n')), { window });
  expect(search).toEqual({
    result: 'none',
    generations: 1,
    description: expect.stringContaining('Garden of Eden'),
  });
});

test('a pattern whose only parents are endless is not called a Garden of Eden', async () => {
  // Under this rule a cell becomes the sum of itself and its left neighbour, so a finite parent has an even child.
  const bits = Array.from({ length: 512 }, (_, block) => ((block >> 4) ^ (block >> 5)) & 1).join('');
  const table = Buffer.from(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2))).toString('base64');
  const search = await findParent(read(`x = 1, y = 1, rule = MAP${table.slice(0, 86)}\no!`));
  expect(search.description).toBe('No parent stays within 8 cells of the pattern. A larger one may exist.');
});

test.each([
  ['x = 3, y = 1, rule = B2/S/C3\n3A!', {}, /B2\/S\/C3|\/2\/3/],
  ['x = 3, y = 1\n3b!', {}, /no live cells/],
  ['x = 20000, y = 1\n20000o!', {}, /more than 16,?384 cells/],
  ['x = 9000, y = 1\n9000o!', {}, /more than 16,?384 cells/],
  ['o999$999bo!', { window: true }, /more than 16,?384 cells/],
  [GLIDER, { generations: 0 }, /generations must be a whole number/],
])('%j with %j is refused', async (text, options, cause) => {
  await expect(findParent(read(text), options)).rejects.toThrow(cause);
});

test('a search that is stopped is unknown', async () => {
  expect((await findParent(read(GLIDER), { signal: AbortSignal.abort() })).result).toBe('unknown');
});
