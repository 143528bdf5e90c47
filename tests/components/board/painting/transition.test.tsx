import { afterEach, expect, test, vi } from 'vitest';
import { createTransitions } from '../../../../components/board/painting/transition.ts';
import { advance } from '../../../../domain/index.ts';
import { createLifeStore } from '../../../../hooks/store/state.ts';
import { worldOf } from '../../../support/worlds.ts';

afterEach(() => vi.unstubAllGlobals());

/** How far a step has got at these times after it was first drawn. */
function progressAt(times, change = {}, generations = 1) {
  const start = worldOf('OOO');
  const state = createLifeStore({ doc: { start }, world: start, running: true, speed: 2 }).getState();
  const next = { ...state, world: advance(start, generations), ...change };
  const transitionAt = createTransitions();
  transitionAt(state, -500);
  return times.map((time) => transitionAt(next, time)?.progress);
}

test('a slow step ends well before the next', () => {
  expect(progressAt([0, 160, 320])).toEqual([0, 0.5, undefined]);
});

test('cells are shown at once when paused, at speed, after a skip, or with reduced motion', () => {
  expect(progressAt([0], { running: false })).toEqual([undefined]);
  expect(progressAt([0], { speed: 30 })).toEqual([undefined]);
  expect(progressAt([0], {}, 2)).toEqual([undefined]);
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  expect(progressAt([0])).toEqual([undefined]);
});
