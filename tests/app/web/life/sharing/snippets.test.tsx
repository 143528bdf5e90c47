import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { iframeFor, jsxFor } from '../../../../../app/web/life/sharing/snippets.ts';
import { readPatternText } from '../../../../../domain/formats/read-text.ts';
import { createLifeStore } from '../../../../../hooks/store/state.ts';
import { cellsOf, GLIDER, worldOf } from '../../../../support/worlds.ts';

const AWKWARD = '`${unknown}` \\u "quoted" </script><b>&amp;';

const stateOf = (world, more = {}) =>
  createLifeStore({ world, start: { world, about: { name: AWKWARD } }, ...more }).getState();

test.each(['B3/S23', 'B36/S23:T12,9', 'B2/S/C3:P8,8'])(
  'the JSX holds the same cells and name under %s',
  (setting) => {
    const world = worldOf(GLIDER, setting, 4n, 2n);
    const jsx = jsxFor(stateOf(world));
    const pattern = runInNewContext(/pattern=\{(`.*`)\}\n/s.exec(jsx)[1]);
    const start = readPatternText(pattern).value;
    expect([cellsOf(start.world), start.world.topology, start.world.rule]).toEqual([
      cellsOf(world),
      world.topology,
      world.rule,
    ]);
    expect(start.name).toBe(AWKWARD);
    expect(jsx).not.toContain('</script');
  },
);

test.each([
  [10, '`}\n  autoPlay'],
  [60, '  speed={60}\n'],
  ['max', '  speed="max"\n'],
])('the speed %s is written as a prop unless it is the default', (speed, expected) => {
  expect(jsxFor(stateOf(worldOf(GLIDER), { speed }))).toContain(expected);
});

test('a name stays text in the iframe', () => {
  const { body } = new DOMParser().parseFromString(
    iframeFor('https://example.org/embed#v1', AWKWARD),
    'text/html',
  );
  expect(body.children).toHaveLength(1);
  expect(body.firstChild).toMatchObject({ title: AWKWARD, src: 'https://example.org/embed#v1' });
});
