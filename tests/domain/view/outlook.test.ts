import { expect, test } from 'vitest';
import { rect } from '../../../domain/cells/geometry.ts';
import { advance, randomWorld } from '../../../domain/index.ts';
import { outlookOf } from '../../../domain/view/outlook.ts';
import { rasterCovering, rasterise } from '../../../domain/view/raster.ts';
import { cellsOf } from '../../../domain/world/world.ts';
import { worldOf } from '../../support/worlds.ts';

test('a blinker’s ends are about to die, and the cells beside its middle to be born', () => {
  const outlook = outlookOf(worldOf('.../OOO/...'), rasterCovering(rect(0, 0, 3, 3), 0));
  expect([...outlook.counts]).toEqual([2, 3, 2, 1, 2, 1, 2, 3, 2]);
  expect([...outlook.willBeAlive]).toEqual([0, 1, 0, 0, 1, 0, 0, 1, 0]);
});

test.each([
  'B3/S23:T12,10',
  'B3/S23:P12,10',
  'B3/S23:K12*,10',
  'B2/S34H:T12,10',
  'B2-a/S12:T12,10',
  '345/2/4:T12,10',
  'R2,C2,S6-11,B7-9:T12,10',
])('under %s it foresees what a step does', (rule) => {
  const { topology, rule: parsed } = worldOf('O', rule);
  const world = randomWorld(parsed, topology, { seed: 3, density: 0.4 });
  const raster = rasterCovering(rect(0, 0, 12, 10), 0);
  const alive = [...rasterise(cellsOf(advance(world, 1)), raster)].map((state) => Number(state === 1));
  expect([...outlookOf(world, raster).willBeAlive]).toEqual(alive);
});
