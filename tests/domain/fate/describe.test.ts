import { expect, it } from 'vitest';
import { describeOnPlane, describeVerdict } from '../../../domain/fate/describe.ts';
import { render } from '../../../domain/text/message.ts';

const stable = (fields) => ({
  kind: 'stable',
  since: 1103n,
  population: 116n,
  period: 1,
  dx: 0,
  dy: 0,
  escaping: 0,
  ...fields,
});
const gun = { kind: 'growing', order: 1, period: 30, cellsPerPeriod: 5, mechanism: 'gun' };
const words = (verdict, tense = 'future') =>
  Object.values(describeVerdict(verdict, tense)).map((part) => render(part));

it('speaks of the future until playback gets there', () => {
  expect(words(stable({ escaping: 6 }))).toEqual([
    'Will settle at generation 1,103',
    '116 cells, with 6 ships flying off for ever.',
  ]);
  expect(words(stable(), 'past')[0]).toBe('Settled at generation 1,103');
  expect(words(stable({ since: 0n }))[0]).toBe('Stable from the start');
  expect(words({ kind: 'extinct', since: 130n })[0]).toBe('Will die out at generation 130');
  expect(words({ kind: 'extinct', since: 130n }, 'past')[0]).toBe('Died out at generation 130');
  expect(words({ kind: 'unknown', searched: 50_000n })[0]).toBe('Unknown after 50,000 generations');
});

it.each([
  [1, 1, 4, 'c/4 diagonal, towards the south-east'],
  [-2, 0, 4, 'c/2 orthogonal, towards the west'],
  [0, -2, 5, '2c/5 orthogonal, towards the north'],
  [0, 1, 1, 'c orthogonal, towards the south'],
  [-8, -8, 96, 'c/12 diagonal, towards the north-west'],
  [1, -2, 6, '(2,1)c/6 oblique, towards the north-east'],
])('words a move of %d,%d in %d generations', (dx, dy, period, expected) => {
  expect(words(stable({ dx, dy, period }))[1]).toBe(`It travels at ${expected}, with period ${period}.`);
});

it('says “for ever” only with a proof, and otherwise how far it looked', () => {
  const observed = { certainty: 'observed', searched: 2_000_000n };
  const followed = 'It was followed for 2,000,000 generations, but not proved.';
  expect(words({ ...gun, certainty: 'proved' })[0]).toBe('Will grow for ever');
  expect(words({ ...gun, ...observed, mechanism: undefined })).toEqual([
    'Seems to keep growing',
    `It gains 5 cells every 30 generations. ${followed}`,
  ]);
  expect(words(stable({ escaping: 6, ...observed }))[1]).toBe(
    `116 cells, with 6 ships flying off. ${followed}`,
  );
  expect(render(describeOnPlane({ ...gun, ...observed }))).toBe(
    'On an open plane this is still growing after 2,000,000 generations',
  );
});

it('gives a period above 2^53 to the last digit', () => {
  const exactPeriod = 2n ** 60n + 1n;
  expect(words(stable({ period: Number(exactPeriod), exactPeriod }))[1]).toContain(
    '1,152,921,504,606,846,977',
  );
});

it('words a trend as an observation', () => {
  expect(words({ kind: 'unknown', searched: 9n, trend: { shape: 'sawtooth', factor: 21 } })[1]).toBe(
    'So far it is a sawtooth: it grows and collapses, and each round takes 21 times as long as the last.',
  );
});

it('words growth', () => {
  expect(words(gun)[1]).toBe(
    'A gun: it stays in place and fires ships, gaining 5 cells every 30 generations.',
  );
  expect(words({ kind: 'growing', order: 1, period: 1, cellsPerPeriod: 1 })[1]).toBe(
    'It gains 1 cell every generation.',
  );
  expect(render(describeOnPlane(gun))).toBe(
    'On an open plane this grows for ever: 5 cells every 30 generations',
  );
});
