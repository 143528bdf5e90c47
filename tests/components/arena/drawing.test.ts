import { expect, test } from 'vitest';
import { inView, viewOf } from '../../../components/arena/camera.ts';
import { paintArena } from '../../../components/arena/paint.ts';
import { spritesAt } from '../../../components/arena/sprites.ts';
import { framing } from '../../../domain/arena/state/framing.ts';
import { DEFAULT_SETTINGS } from '../../../domain/arena/state/settings.ts';
import { cellsOf, move, scene, step } from '../../domain/arena/scene.ts';

const cameraOn = (...cells) => framing(cellsOf(scene([cells])), DEFAULT_SETTINGS);

test('every screen shows the same area', () => {
  const camera = cameraOn([3000, 3000, 50]);
  for (const [width, height] of [
    [360, 692],
    [1280, 752],
    [5120, 1400],
  ]) {
    const { halfWidth, halfHeight } = viewOf(camera, { width, height });
    expect(4 * halfWidth * halfHeight).toBeCloseTo(camera.span ** 2);
    expect(halfWidth / halfHeight).toBeCloseTo(width / height);
  }
});

test('the camera zooms out with mass and with scatter', () => {
  const [small, large] = [cameraOn([3000, 3000, 10]), cameraOn([3000, 3000, 1000])];
  expect(large.span).toBeGreaterThan(2 * small.span);
  expect(cameraOn([2500, 3000, 500], [3500, 3000, 500]).span).toBeGreaterThan(large.span);
});

test('a large cell is in view as soon as its edge is', () => {
  const view = viewOf({ x: 0, y: 0, span: 1000 }, { width: 500, height: 500 });
  expect([1299, 1301].map((x) => inView(view, { x, y: 0 }, 800))).toEqual([true, false]);
});

test('cells are drawn between their last two positions', () => {
  const previous = scene([[[3000, 3000, 10]]]);
  const state = { previous, arena: step(previous, move(6000, 3000)) };
  expect([0, 0.25, 1].map((progress) => spritesAt(state, progress, [], 16)[0].x)).toEqual([3000, 3004, 3016]);
});

test('an eaten cell shrinks away while its eater swells', () => {
  const previous = scene([[[3000, 3000, 100]], [[3000, 3000, 44]]]);
  const state = { previous, arena: step(previous) };
  const before = spritesAt({ previous, arena: previous }, 0, [], 16);
  const [eater, eaten] = spritesAt(state, 0, before, 16);
  expect(eater.radius).toBeGreaterThan(100);
  expect(eater.radius).toBeLessThan(110);
  expect(eaten.gone).toBe(true);
  expect(spritesAt(state, 1, before, 2000)).toMatchObject([{ radius: expect.closeTo(120) }]);
});

test('each cell of a person has a ring, and a bot’s has none', () => {
  const arena = scene([
    [
      [2900, 3000, 40],
      [3100, 3000, 40],
    ],
    [[3000, 3200, 40]],
  ]);
  const surface = { width: 500, height: 500, pixelRatio: 1 };
  const ringsWith = (...people) => {
    const strokes = [];
    const drawing = { stroke: () => strokes.push(drawing.strokeStyle) };
    paintArena(new Proxy(drawing, { get: (_, name) => drawing[name] ?? (() => {}) }), surface, {
      arena,
      sprites: spritesAt({ previous: arena, arena }, 0, [], 16),
      view: viewOf({ x: 3000, y: 3000, span: 1000 }, surface),
      people: new Set(people),
      time: null,
      palette: { ink: 'ink', virus: {}, coloursOf: () => ({ rim: 'rim' }) },
    });
    return strokes.filter((colour) => colour === 'ink').length;
  };
  expect([ringsWith(), ringsWith(0), ringsWith(1)]).toEqual([0, 2, 1]);
});
