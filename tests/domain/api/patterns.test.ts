import { expect, test } from 'vitest';
import { libraryPattern, searchLibrary } from '../../../domain/api/patterns.ts';
import { boundingBox, identify, population, Refusal } from '../../../domain/index.ts';

test('a pattern comes as a file would, with its name, credit, rule and board', () => {
  expect(population(libraryPattern('pulsar').world)).toBe(48n);
  const cribbage = libraryPattern('Cribbage');
  expect(cribbage).toMatchObject({ name: 'Cribbage', author: 'Mitchell Riley', notices: [] });
  expect(boundingBox(cribbage.world)).toMatchObject({ x: 0n, y: 0n });
  expect(identify(cribbage.world).period).toBe(19);
  expect(libraryPattern('highlife-bomber').world.rule.notation).toBe('B36/S23');
  expect(libraryPattern('klein-bottle-glider').world.topology.kind).not.toBe('plane');
});

test('a wrong id or type is refused, and says what to do', () => {
  expect(() => libraryPattern('glidr')).toThrow(/no pattern called “glidr”.*searchLibrary/);
  expect(() => libraryPattern('glidr')).toThrow(Refusal);
  expect(() => libraryPattern(101)).toThrow('must be of type string');
  expect(() => searchLibrary(19)).toThrow('must be of type string');
});

test('a search gives plain rows, and with no text the whole library', () => {
  expect(searchLibrary('glidr')[0]).toEqual({
    id: 'glider',
    name: 'Glider',
    shelf: 'spaceships',
    rule: 'B3/S23',
    summary: 'c/4 diagonal',
    period: 4,
    discoverer: 'Richard Guy',
    year: 1970,
  });
  expect(searchLibrary().length).toBeGreaterThan(2000);
});
