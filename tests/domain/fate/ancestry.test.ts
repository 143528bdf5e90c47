import { expect, test } from 'vitest';
import { padded } from '../../../domain/cells/geometry.ts';
import { treeCells } from '../../../domain/cells/tree/walk.ts';
import { originOf } from '../../../domain/fate/ancestry.ts';
import { finished } from '../../../domain/fate/work.ts';
import { advance, cellAt, crop, fateOf, identify, soupOf } from '../../../domain/index.ts';
import { BLOCK, EATER, GLIDER, R_PENTOMINO, scene } from './patterns.ts';

function originsIn(world, apgcode) {
  const { generation, rows } = fateOf(world).census;
  const { trajectories } = rows.find((row) => row.apgcode === apgcode);
  return trajectories.map((trajectory) => finished(originOf(world, generation, trajectory)));
}

test('the R-pentomino’s first glider forms at generation 69', () => {
  const formed = originsIn(scene('B3/S23', R_PENTOMINO), 'xq4_153').map((origin) => Number(origin.formed));
  expect(formed).toHaveLength(6);
  expect([formed[0], Math.min(...formed)]).toEqual([69, 69]);
});

test('an object is there when it has formed, and is not just before', () => {
  for (const soup of [soupOf('qa_1'), soupOf('qa_2')]) {
    for (const { formed, place } of originsIn(soup, 'xs6_696')) {
      const codeAt = (generation) => identify(crop(advance(soup, generation), padded(place, 1n))).apgcode;
      expect(identify(crop(advance(soup, formed), place)).apgcode).toBe('xs6_696');
      expect(codeAt(formed - 1n)).not.toBe('xs6_696');
    }
  }
});

test('the ancestors are live cells, and leave out what takes no part', () => {
  const world = scene('B3/S23', '3o$o!', [BLOCK, 30, 0]);
  const [{ from, formed, ancestors, scene: box }] = originsIn(world, 'xs6_696');
  expect([from, formed, ancestors.length]).toEqual([0n, 3n, 4]);
  expect([...treeCells(ancestors[0])]).toHaveLength(4);
  expect(box.x + box.width).toBeLessThan(10n);
  for (const [i, tree] of ancestors.entries())
    for (const { x, y } of treeCells(tree)) expect(cellAt(advance(world, i), x, y).state).toBe(1);
});

test('an eater is not made anew by a meal', () => {
  for (let distance = 4; distance < 14; distance++) {
    const [origin] = originsIn(scene('B3/S23', GLIDER, [EATER, distance, distance]), 'xs7_178c');
    expect(origin).toMatchObject({ from: 0n, formed: 0n });
  }
});

test('a ship is followed back over the edges of a torus, and a vast distance', () => {
  // The beehive that is forming keeps the census back until the glider has crossed.
  const torus = scene('B3/S23:T30,30', [GLIDER, 27, 27], ['3o$o!', 20, 5]);
  expect(originsIn(torus, 'xq4_153')[0].formed).toBe(0n);
  const far = 10n ** 12n;
  const [late] = originsIn(scene('B3/S23', GLIDER, [BLOCK, far + 3n, far]), 'xp2_7');
  expect(late.formed / far).toBe(4n);
});
