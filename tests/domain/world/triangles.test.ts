import { describe, expect, test } from 'vitest';
import { advance, population, readPattern, withTopology, writePattern } from '../../../domain/index.ts';
import { parseTopologySuffix, resizedWorld } from '../../../domain/world/index.ts';

const textAt = (place, board = '') =>
  `#CXRLE Pos=${place}\nx = 5, y = 4, rule = B4/S345L${board}\n2b3o$5o$2b3o$o3bo!`;
const read = (text, options) => readPattern(text, options).value.world;
const populations = (world) => [0, 1, 2].map((later) => population(advance(world, later)));

test('this pattern runs otherwise when its triangles are turned over', () => {
  expect(populations(read(textAt('1,0')))).not.toEqual(populations(read(textAt('0,0'))));
});

describe.each(['-9,-9', '-8,-9'])('triangles at %s keep their shape', (place) => {
  const BOARDS = ['T40,40', 'T42,40', 'P41,43', 'P0,14', 'P0,12', 'T16,0'];

  test.each(BOARDS)('when they are centred on %s', (board) => {
    const [world, topology] = [read(textAt(place)), parseTopologySuffix(board)];
    expect(populations(withTopology(world, topology))).toEqual(populations(world));
    expect(populations(resizedWorld(world, topology))).toEqual(populations(world));
  });

  describe.each(['', ':T30,30', ':T32,30', ':P0,30'])('from a file with the board “%s”', (declared) => {
    const text = textAt(place, declared);

    test.each(['', ...BOARDS])('on the board “%s”', (board) => {
      const topology = parseTopologySuffix(board);
      expect(populations(read(text, { topology }))).toEqual(populations(read(text)));
    });

    test.each(['rle', 'macrocell', 'plaintext', 'life106'])('in %s', (format) => {
      const written = writePattern(read(text), format).value.text;
      expect(populations(read(written))).toEqual(populations(read(text)));
    });
  });
});

test('triangles that fill a board but point the other way are refused, with the size that they need', () => {
  const topology = parseTopologySuffix('P5,4');
  expect(readPattern(textAt('0,0'), { topology }).ok).toBe(true);
  expect(readPattern(textAt('1,0'), { topology }).error.message).toContain('6×4');
});
