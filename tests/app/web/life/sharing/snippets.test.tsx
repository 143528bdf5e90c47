import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { readAttributes } from '../../../../../app/element/attributes.ts';
import { iframeFor, jsxFor, scriptTagFor } from '../../../../../app/web/life/sharing/snippets.ts';
import { readPatternText } from '../../../../../domain/formats/read.ts';
import { createLifeStore } from '../../../../../hooks/store/state.ts';
import { cellsOf, GLIDER, worldOf } from '../../../../support/worlds.ts';

const AWKWARD = '`${unknown}` \\u "quoted" </script><b>&amp;';

const stateOf = (world, more = {}) =>
  createLifeStore({ world, doc: { start: world, name: AWKWARD }, ...more }).getState();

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

describe('a directed board', () => {
  const world = worldOf(GLIDER);
  const marks = [
    { kind: 'label', x: 1, y: 2, text: `${AWKWARD}'\n;`, velocity: { dx: 1, dy: 1, period: 4 } },
  ];
  const direction = { view: { x: -5, y: -5, width: 13, height: 13 }, loop: { from: 4, to: 8 }, marks };
  const directed = (notes) => stateOf(world, { doc: { start: world, name: AWKWARD, notes, ...direction } });

  test('gives the script tag attributes that read back as its direction', () => {
    const page = new DOMParser().parseFromString(
      scriptTagFor(directed(), 'https://example.org'),
      'text/html',
    );
    const element = page.querySelector('petri-board');
    expect(readAttributes((name) => element.getAttribute(name)).props).toEqual({
      ...direction,
      autoPlay: true,
    });
    expect([element.children.length, readPatternText(element.textContent).value.name]).toEqual([0, AWKWARD]);
  });

  test('gives the JSX props', () => {
    const jsx = jsxFor(directed());
    expect(runInNewContext(/marks=\{(.*\])\}/s.exec(jsx)[1])).toEqual(marks);
    expect(jsx).toContain('loop={{ from: 4, to: 8 }}');
    expect(jsx).not.toContain('</script');
  });

  test('keeps a viewer script in the pattern, and says there what differs from it', () => {
    const jsx = jsxFor(directed('[[ ZOOM 8 ]]'));
    expect(jsx).toMatch(/#C \[\[ ZOOM 8 \]\]\n#C Petri view: .*\n {2}script\n/s);
  });
});
