import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rect } from '../../../../domain/cells/geometry.ts';
import { areaAt, firstEncounter } from '../../../../domain/fate/objects/trajectory.ts';

const within = (min, max) => fc.integer({ min, max });
const trajectories = fc.record({
  area: fc.tuple(within(-30, 30), within(-30, 30), within(1, 6), within(1, 6)).map((sides) => rect(...sides)),
  period: within(2, 7),
  dx: within(-2, 2),
  dy: within(-2, 2),
});

function shareNeighbour(a, b) {
  const near = (at, size) => a[at] - b[at] - b[size] < 2n && b[at] - a[at] - a[size] < 2n;
  return near('x', 'width') && near('y', 'height');
}

it('never gives a later encounter than following the two does', () => {
  const property = fc.property(trajectories, trajectories, (a, b) => {
    const quietUntil = firstEncounter(a, b, 0n, 1) ?? 400n;
    for (let generation = 0n; generation < quietUntil; generation++)
      expect(shareNeighbour(areaAt(a, generation), areaAt(b, generation))).toBe(false);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('tells a hit from a near miss at any distance, to the generation', () => {
  const block = { area: rect(0, 0, 2, 2), period: 1, dx: 0, dy: 0 };
  const glider = (away, lane) => ({ area: rect(lane - away, -away, 4, 4), period: 4, dx: 1, dy: 1 });
  for (const away of [100n, 2n ** 200n]) {
    expect(firstEncounter(block, glider(away, 0n), 0n, 1)).toBe(4n * (away - 6n));
    expect(firstEncounter(block, glider(away, 10n), 0n, 1)).toBe(4n * (away - 6n));
    expect(firstEncounter(block, glider(away, 11n), 0n, 1)).toBeNull();
    expect(firstEncounter(block, glider(away, 0n), 8n * away, 1)).toBeNull();
  }
});
