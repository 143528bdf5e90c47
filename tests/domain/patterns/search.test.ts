import { expect, test } from 'vitest';
import { searchLibrary } from '../../../domain/patterns/search.ts';

const ids = (query, language) => searchLibrary(query, language).map(({ id }) => id);

test('the exact name comes first, then other names, then mentions', () => {
  const found = ids('glider');
  expect(found[0]).toBe('glider');
  expect(found.indexOf('gosper-glider-gun')).toBeLessThan(found.indexOf('eater-1'));
});

test.each([
  ['p43 Snark loop', 'p43-glider-loop'],
  ['garden of eden', 'garden-of-eden-1'],
  ['primer', 'primer'],
  ['p19', 'cribbage'],
  ['period-19', 'cribbage'],
  ['xq4_153', 'glider'],
  [' XP15_4R4Z4R4 ', 'pentadecathlon'],
  ['(2,1)c/6', 'sir-robin'],
  ['glidr', 'glider'],
  ['gilder', 'glider'],
  ['pentadecatlon', 'pentadecathlon'],
  ['gospr gun', 'gosper-glider-gun'],
  ['coperhead', 'copperhead'],
  ['snrak', 'snark'],
  ['acron', 'acorn'],
  ['p 19', 'cribbage'],
])('“%s” finds %s first', (query, wanted) => expect(ids(query)[0]).toBe(wanted));

test.each([
  ['gosper gun', 'gosper-glider-gun', 'acorn'],
  ['penta', 'pentadecathlon', 'glider'],
  ['sawtooth', 'sawtooth-177', 'glider'],
  ['ekstrom', 'fireship', 'copperhead'],
  ['hickersen', 'caterer', 'glider'],
  ['period 3', 'pulsar', 'queen-bee-shuttle'],
  ['p30', 'gosper-glider-gun', 'pulsar'],
  ['c/7', 'loafer', 'weekender'],
  ['c/4 diagonal', 'glider', 'lightweight-spaceship'],
  ['2c/4 orthogonal', 'lightweight-spaceship', 'glider'],
  ['xs6', 'beehive', 'block'],
  ['5206', 'acorn', 'diehard'],
  ['2333', '23334m', 'acorn'],
  ['1970 oscillator', 'toad', 'glider'],
  ['modified life', 'modified-life-p8', 'glider'],
  ['b36/s23', 'highlife-bomber', 'glider'],
  ['b36s23', 'highlife-bomber', 'glider'],
  ['gosper gnu', 'gosper-glider-gun', 'acorn'],
])('“%s” finds %s and not %s', (query, wanted, unwanted) => {
  expect(ids(query)).toContain(wanted);
  expect(ids(query)).not.toContain(unwanted);
});

test('it reads the sentences in the reader’s language', () => {
  const russian = { code: 'ru', translations: { Guns: 'Ружья' } };
  expect(ids('ружья', russian)).toContain('simkin-glider-gun');
  expect(ids('период 19', russian)).toEqual(['cribbage']);
});

test.each(['', '(*[', 'zzzz', 'xq4_154', 'p9999', 'constructors', 'o'.repeat(1e5)])(
  'text number %# finds nothing',
  (query) => expect(ids(query)).toEqual([]),
);
