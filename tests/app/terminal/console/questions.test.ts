import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withProgress } from '../../../../app/terminal/console/progress.ts';
import { Questions } from '../../../../app/terminal/console/questions.ts';
import { densityOf, positionsOf } from '../../../../app/terminal/input/flags.ts';
import { boardSide } from '../../../../domain/world/topology.ts';

let shown;
const attach = (name, isTTY) => {
  const stream = Object.assign(new PassThrough(), { isTTY, columns: 12 });
  vi.spyOn(process, name, 'get').mockReturnValue(stream);
  return stream;
};
const showOn = (isTTY) =>
  vi.spyOn(attach('stderr', isTTY), 'write').mockImplementation((text) => Boolean(shown.push(text)));

beforeEach(() => {
  shown = [];
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('at a terminal, a bad answer is explained and the question asked again', async () => {
  showOn(false);
  attach('stdin', true).end('0\n7\n');
  const questions = new Questions();
  expect(await questions.ask('width', 'Width: ', (text) => boardSide('width', text))).toBe(7);
  expect(shown).toEqual(['Width: ', 'The width must be at least 1, not 0.\n', 'Width: ']);
});

test.each([
  [true, 1300, ['\r\x1b[K1000 ms int', '\r\x1b[K1200 ms int', '\r\x1b[K']],
  [false, 7000, ['1000 ms into the work\n', '6000 ms into the work\n']],
  [true, 900, []],
])('progress with a terminal %s, over %i ms', (isTTY, duration, expected) => {
  showOn(isTTY);
  vi.useFakeTimers({ now: 0 });
  withProgress((report) => {
    for (; Date.now() < duration; vi.advanceTimersByTime(100)) report(() => `${Date.now()} ms into the work`);
  });
  expect(shown).toEqual(expected);
});

test.each(['1,2 30,4', ' 1, 2; 30 , 4 ', '(1,2), (30,4)', '1,2, 30,4', '"1,2 30,4"'])(
  '%j is two cells',
  (text) => {
    expect(positionsOf(text)).toEqual([
      { x: 1n, y: 2n },
      { x: 30n, y: 4n },
    ]);
  },
);

test.each(['1', '1 2', '1,2,3', '1,23,4', '1.5,2', 'a,b', '1,2 3,'])('%j is not a list of cells', (text) => {
  expect(() => positionsOf(text)).toThrow(/is not a cell/);
});

test('a density is a fraction or a percentage', () => {
  expect(['0.25', '.25', '0,25', '25%', '1'].map(densityOf)).toEqual([0.25, 0.25, 0.25, 0.25, 1]);
  for (const text of ['25', '-0.1', '', 'dense']) expect(() => densityOf(text)).toThrow(/from 0 to 1/);
});
