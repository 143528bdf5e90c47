import { expect, test } from 'vitest';
import { emptyWorld, LIFE, population, setCells } from '../../../domain/index.ts';

test('setCells reads each position as it comes, so an iterator may reuse one object', () => {
  function* row() {
    const position = { x: 0, y: 0 };
    for (; position.x < 3; position.x++) yield position;
  }
  expect(population(setCells(emptyWorld(LIFE, { kind: 'plane' }), row()))).toBe(3n);
});
