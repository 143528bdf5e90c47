import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { painterOf, THEME, viewOfArea } from '../../../../app/terminal/saving/painter.ts';
import { rect } from '../../../../domain/cells/geometry.ts';
import { emptyWorld, parseRule, setCells } from '../../../../domain/index.ts';

test('the colours are those of the page’s light theme', () => {
  const sheet = readFileSync('components/theme.css', 'utf8');
  for (const [name, colour] of Object.entries(THEME)) {
    const written = Buffer.from(colour).toString('hex');
    expect(sheet).toContain(`--petri-${name === 'cell' ? 'accent' : name}, light-dark(#${written},`);
  }
});

test.each([
  ['B3/S23', 150n],
  ['B3/S23', 2n ** 70n + 5n],
  ['WireWorld', 5000n],
  ['B2/S34H', 8n],
])('under %s, two lone cells %s apart are both seen', (rule, far) => {
  const empty = emptyWorld(parseRule(rule).value, { kind: 'plane' });
  const area = rect(0, 0, far + 1n, far + 1n);
  const paint = painterOf(viewOfArea(empty, area, 100), area);
  for (const at of [0n, far]) expect(paint(setCells(empty, [{ x: at, y: at }]))).not.toEqual(paint(empty));
});
