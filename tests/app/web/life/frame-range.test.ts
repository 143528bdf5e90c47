import { expect, test } from 'vitest';
import { loopOf, suggestRange } from '../../../../app/web/life/pictures/frame-range.ts';

const glider = { kind: 'stable', since: 10n, period: 4, dx: 1, dy: -1, escaping: 0 };

test('a film of a cycle starts within it and lasts one period', () => {
  expect(suggestRange(glider, 3n)).toEqual({ from: 10n, frames: 4, loop: { period: 4, dx: 1, dy: -1 } });
  expect(suggestRange(glider, 25n).from).toBe(25n);
  expect(suggestRange(undefined, 25n)).toEqual({ from: 25n, frames: 60 });
});

test('only whole periods of the whole pattern loop', () => {
  expect(loopOf(glider, 10n, 12)).toEqual({ period: 4, dx: 3, dy: -3 });
  expect([loopOf(glider, 9n, 4), loopOf(glider, 10n, 5), loopOf({ ...glider, escaping: 1 }, 10n, 4)]).toEqual(
    [undefined, undefined, undefined],
  );
});
