import { expect, test } from 'vitest';
import { msg, render } from '../../../domain/text/message.ts';

const cells = (count) => msg('{count} {count|cell|cells}', { count });
const russian = {
  code: 'ru',
  translations: { '{count} {count|cell|cells}': '{count|клетка|клетки|клеток}' },
};

test('numbers are grouped and choose their word form', () => {
  expect([1, 1200].map((count) => render(cells(count)))).toEqual(['1 cell', '1,200 cells']);
  expect([1, 3, 5, 10n ** 30n + 21n].map((count) => render(cells(count), russian))).toEqual([
    'клетка',
    'клетки',
    'клеток',
    'клетка',
  ]);
});

test('a user’s text is never read as a template', () => {
  expect(render(msg('“{text}” {other}', { text: '{other} $&', other: cells(2) }))).toBe(
    '“{other} $&” 2 cells',
  );
});
