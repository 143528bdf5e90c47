import { describe, expect, test } from 'vitest';
import { advance } from '../../../domain/engine/advance.ts';
import { fateOf } from '../../../domain/fate/fate.ts';
import { point, rect } from '../../../domain/cells/geometry.ts';
import { cycleOf, findCycleInView, periodBehindShips } from '../../../domain/view/animation/cycle.ts';
import { loopOf, playedRange, suggestRange } from '../../../domain/view/animation/frame-range.ts';
import { gifView } from '../../../domain/view/animation/gif-view.ts';
import { createGifWriter, playedRate } from '../../../domain/view/animation/gif.ts';
import { centredCamera, onScreen, visibleArea } from '../../../domain/view/camera.ts';
import { copyArea } from '../../../domain/world/areas.ts';
import { treeCells } from '../../../domain/cells/tree/walk.ts';
import { readPattern } from '../../../domain/index.ts';
import { worldOf } from '../../support/worlds.ts';
import { GOSPER_GUN, LWSS_GUN } from '../fate/patterns.ts';

const glider = { kind: 'stable', since: 10n, period: 4, dx: 1, dy: -1, escaping: 0 };

test('an animation of a cycle starts within it and lasts one period', () => {
  expect(suggestRange(glider, 3n)).toEqual({ from: 10n, frames: 4, loop: { period: 4, dx: 1, dy: -1 } });
  expect(suggestRange(glider, 25n).from).toBe(25n);
  expect(suggestRange(undefined, 25n)).toEqual({ from: 25n, frames: 60 });
});

test('only whole periods of the whole pattern loop', () => {
  expect(loopOf(glider, 10n, 12)).toEqual({ period: 4, dx: 3, dy: -3 });
  expect([loopOf(glider, 9n, 4), loopOf(glider, 10n, 5), cycleOf({ ...glider, escaping: 1 })]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test.each([
  [
    { from: 30, to: 60 },
    { from: 30n, frames: 30 },
  ],
  [{ stop: 6 }, { from: 0n, frames: 7 }],
  [
    { to: 60, stop: 10 },
    { from: 0n, frames: 11 },
  ],
  [{ to: 5000 }, { from: 0n, frames: 1000 }],
])('an animation of the loop %j has what the board plays', (loop, range) => {
  expect(playedRange(loop, 0n)).toEqual(range);
});

describe('the picture of an animation', () => {
  const board = worldOf('OOO', 'Life:P5,5');
  const onPhone = { camera: centredCamera(rect(0, 0, 5, 5), 12), viewport: { width: 360, height: 300 } };

  test('is cropped to a finite board', () => {
    expect(gifView(onPhone, board, []).viewport).toMatchObject({ width: 60, height: 60 });
  });

  test('holds the marks beside the board with room for their texts, and cells that those do not bury', () => {
    const picture = gifView(onPhone, board, [{ kind: 'label', x: 9, y: -3, text: 'Beside' }]);
    const { left, top } = onScreen(picture, point(9, -3));
    expect(Math.min(top, picture.viewport.width - left)).toBeGreaterThan(40);
    expect(picture.camera.scale).toBe(32);
  });
});

const view = { camera: centredCamera(rect(0, 0, 40, 10), 4), viewport: { width: 600, height: 400 } };
const inView = (world) => [...treeCells(copyArea(world, visibleArea(view)))];
const advanceTo = async (world, generation) => advance(world, generation - world.generation);

test.each([
  ['a glider gun', GOSPER_GUN, 0],
  ['a spaceship gun', LWSS_GUN, 0],
  ['ash whose gliders fly off', 'b2o$2o$bo!', 1103],
])('the suggested range of %s leads back into its first frame', async (_, rle, present) => {
  const start = readPattern(rle).value.world;
  const world = advance(start, present);
  const period = periodBehindShips(fateOf(start).verdict, world.generation);
  const cycle = await findCycleInView(view, world, period, advanceTo);
  const { from, frames, loop } = suggestRange(cycle, world.generation);
  const first = advance(start, from);
  expect([frames, loop.period]).toEqual([period, period]);
  expect(inView(first)).not.toEqual([]);
  expect(inView(advance(first, frames))).toEqual(inView(first));
});

/** The delay in each frame's graphic control extension, in hundredths of a second. */
function delaysAt(rate, frames) {
  const gif = createGifWriter({ width: 1, height: 1 }, rate);
  for (let i = 0; i < frames; i++) gif.addFrame(new Uint8ClampedArray([0, 0, 0, 255]));
  const controls = Buffer.from(gif.finish())
    .toString('hex')
    .matchAll(/21f904..(..)/g);
  return Array.from(controls, ([, delay]) => parseInt(delay, 16));
}

test.each([
  [1, 1],
  [15, 15],
  [30, 30],
  [60, 50],
  [Infinity, 50],
])('a GIF asked for at %s frames a second plays at %s, and says so', (asked, played) => {
  const delays = delaysAt(asked, 30);
  expect(3000 / delays.reduce((sum, delay) => sum + delay)).toBe(played);
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(2);
  expect(playedRate(30, asked)).toBe(played);
});
