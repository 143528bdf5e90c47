import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { LIFE, ruleOf } from '../../../domain/rules/notation.ts';
import { PLANE } from '../../../domain/world/topology.ts';
import { boundingBox, population } from '../../../domain/world/world.ts';
import { randomWords } from '../../support/random.ts';
import { cellsOf, GLIDER, listed, pictureOf } from '../../support/worlds.ts';
import { noticesOf, read, refusalOf } from './support.ts';

const cellsIn = (input, options?) => cellsOf(read(input, options).world);
const pictureIn = (input, options?) => pictureOf(read(input, options).world);
const torus = (width, height) => ({ kind: 'torus', width, height });

test.each([
  ['rle', '#N Dot\n#O Ann\n#C One\n#c Two\nx = 1, y = 1\no!'],
  ['plaintext', '!Name: Dot\n!Author: Ann\n!One\n! Two\nO'],
  ['life105', '#Life 1.05\n#D Name: Dot\n#D Author: Ann\n#D One\n#D Two\n#P 0 0\n*'],
  ['life106', '#Life 1.06\n#N Dot\n#O Ann\n#C One\n0 0\n#C Two'],
  ['macrocell', '[M2]\n#N Dot\n#O Ann\n#C One\n#C Two\n*$'],
  ['matrix', '# Name: Dot\n# Author: Ann\n# One\n# Two\n1'],
])('%s keeps its name, author and comments', (format, text) => {
  expect(read(text)).toMatchObject({
    format,
    name: 'Dot',
    author: 'Ann',
    comments: ['One', 'Two'],
    notices: [],
    declaresRule: false,
  });
});

describe('RLE', () => {
  test('Pos and Gen give the position and generation', () => {
    const { world } = read('#CXRLE Pos=-5,7 Gen=100\nx = 2, y = 1\nbo!');
    expect([cellsOf(world), world.generation, world.topology]).toEqual([['-4,7:1'], 100n, PLANE]);
  });

  test('a count before $ skips rows, and prefixes reach state 255', () => {
    expect(cellsIn('x = 0, y = 0, rule = /2/256\nAX3$.pAy\nO!')).toEqual([
      '0,0:1',
      '1,0:24',
      '1,3:25',
      '2,3:255',
    ]);
  });

  test('positions stay exact beyond 2^53', () => {
    expect(cellsIn('o9007199254740993b2o9007199254740995$o!')).toEqual([
      '0,0:1',
      '0,9007199254740995:1',
      '9007199254740994,0:1',
      '9007199254740995,0:1',
    ]);
  });

  test.each([
    ['dense, and wider than is gathered at once', 3, 20_000],
    ['sparse', 900, 600],
  ])('a long body that is %s gives the cells that it spells', (_, longestGap, runsInRow) => {
    const random = randomWords(longestGap);
    const cells = [];
    let [body, x, y] = ['', -37, -20];
    const add = (count, mark) => (body += (count > 1 ? count : '') + mark + (random() % 50 ? '' : '\r\n'));
    while (body.length < 200_000) {
      const [gap, length] = [1 + (random() % longestGap), 1 + (random() % (random() % 99 ? 2 : 40))];
      add(gap, 'b');
      add(length, 'o');
      for (let i = 0; i < length; i++) cells.push({ x: x + gap + i, y, state: 1 });
      x += gap + length;
      if (random() % 9999 === 0) body += '\u00a0\t\n#C Ünïcödé 😀\n';
      if (random() % runsInRow) continue;
      const rows = 1 + (random() % 9);
      add(rows, '$');
      [x, y] = [-37, y + rows];
    }
    expect(cellsIn(`#CXRLE Pos=-37,-20\nx = 0, y = 0\n${body}!`).join()).toBe(listed(cells).join());
  });

  test('a long run is whole', () => {
    const { world } = read('3b100000o!');
    expect([population(world), boundingBox(world)]).toEqual([
      100000n,
      { x: 3n, y: 0n, width: 100000n, height: 1n },
    ]);
  });

  test('LifeHistory opens under its own rule, with nothing to report', () => {
    const text = 'x = 6, y = 1, rule = LifeHistory\nABCDEF!';
    expect([read(text).world.rule.notation, noticesOf(text)]).toEqual(['LifeHistory', []]);
  });
});

test('an empty line of plaintext is a dead row, and an ellipsis three dead cells', () => {
  expect(pictureIn('!Name: Two\nO\n\n…O')).toBe('O.../..../...O');
});

test('double-spaced plaintext is read as it stands, with a notice', () => {
  expect([pictureIn('O\n\nO\n\nO'), noticesOf('O\n\nO\n\nO')]).toEqual([
    'O/./O/./O',
    [expect.stringMatching(/Every other line/)],
  ]);
});

test('Life 1.05 blocks and Life 1.06 pairs keep their coordinates', () => {
  expect(cellsIn('#Life 1.05\n#P -20 3\n.*\n.\n*\n#P 40 -2\n*')).toEqual(['-19,3:1', '-20,5:1', '40,-2:1']);
  expect(cellsIn('#Life 1.06\n-17 4\n9007199254740993 -1')).toEqual(['-17,4:1', '9007199254740993,-1:1']);
});

test('MCell gives its rule, board and states, centred as Golly centres them', () => {
  const boat = read('#MCell 4.20\n#GAME Life\n#RULE 23/36\n#BOARD 5x4\n#WRAP 1\n#D A boat\n#L AA$A.A$.A');
  expect([boat.world.rule.notation, boat.world.topology, boat.comments]).toEqual([
    'B36/S23',
    torus(5, 4),
    ['A boat'],
  ]);
  expect(pictureOf(boat.world)).toBe('...../.OO../.O.O./..O..');
  expect(read('#MCell\n#BOARD 5x4\n#WRAP 0\n#L A').world.topology.kind).toBe('walls');
  expect(cellsIn('#MCell\n#GAME Generations\n#RULE /2/30\n#L B2$a\n#L B')).toEqual(['0,0:2', '0,2:26']);
  expect(read('#MCell\n#GAME Rules table\n#RULE 1,0\n#GOLLY B2/S\n#L A').world.rule.notation).toBe('B2/S');
});

test('a B0 file is read as written, with a notice that Golly inverts such cells', () => {
  const text = 'x = 3, y = 1, rule = B0123478/S01234678:T3,1\nobo!';
  expect([pictureIn(text), noticesOf(text)]).toEqual(['O.O', [expect.stringMatching(/inverted/)]]);
});

test('dblife counts its cells, and an empty line is a dead row', () => {
  expect(cellsIn('! Two\nO\n\n14.2O')).toEqual(['0,0:1', '14,2:1', '15,2:1']);
});

test('one row of RLE is found in a sentence', () => {
  expect(pictureIn('The blinker is 3o! and it turns.')).toBe('OOO');
});

test('a Macrocell root starts one row below its centre', () => {
  expect(cellsIn('[M2]\n*$\n4 1 0 0 0')).toEqual(['-8,-7:1']);
  expect(cellsIn('[M2]\n*$\n4 1 0 0 0\n5 2 0 0 2')).toEqual(['-16,-15:1', '0,1:1']);
  expect(cellsIn('[M2]\n#R /2/3\n1 0 0 1 2\n2 0 1 0 0')).toEqual(['0,0:1', '1,0:2']);
});

test('Macrocell nodes that are empty or repeated leave no trace', () => {
  const { world } = read('[M2]\n$\n*$\n4 1 0 0 0\n4 2 0 0 0\n4 2 0 0 0\n5 3 0 0 0\n5 0 4 0 5\n6 6 0 0 7');
  expect([cellsOf(world), boundingBox(world).x]).toEqual([['16,17:1', '16,1:1'], 16n]);
  expect(boundingBox(read('[M2]\n$\n4 1 0 0 0\n5 2 0 0 0').world)).toBeNull();
});

test('Macrocell holds more cells than could ever be listed', () => {
  const levels = Array.from({ length: 97 }, (_, i) => `${i + 4}${` ${i + 1}`.repeat(4)}`);
  const { world } = read(['[M2]', '#G 7', '**$**$', ...levels].join('\n'));
  expect([population(world), world.generation]).toEqual([4n ** 98n, 7n]);
});

describe('on a bounded grid', () => {
  test.each([
    ['the header’s size is centred', 'x = 3, y = 1, rule = B3/S23:T6,4\no!', '2,2:1'],
    ['a size of 0 starts at the corner', 'x = 0, y = 0, rule = B3/S23:P6,4\no!', '0,0:1'],
    ['so does a size past the grid', 'x = 9, y = 1, rule = B3/S23:P6,4\no!', '0,0:1'],
    ['Pos counts from the middle', '#CXRLE Pos=-3,1\nx = 1, y = 1, rule = B3/S23:T7,5\no!', '0,3:1'],
  ])('%s', (_, text, cell) => {
    expect([cellsIn(text), noticesOf(text)]).toEqual([[cell], []]);
  });

  test('no cell is lost over the edge', () => {
    const text = '#CXRLE Pos=1,0\nx = 3, y = 1, rule = B3/S23:T4,1\n3o!';
    expect([pictureIn(text), noticesOf(text)]).toEqual(['.OOO', [expect.stringMatching(/moved/)]]);
    expect(refusalOf('x = 5, y = 1, rule = B3/S23:T4,4\n5o!')).toMatch(/5×1 and does not fit on the 4×4/);
  });
});

describe('options', () => {
  test.each(['B0/S2', 'WireWorld', 'R5,C0,M1,S34..58,B34..45,NM'])('a rule replaces %s', (rule) => {
    const pattern = read(`x = 3, y = 3, rule = ${rule}\nbo$2bo$3o!`, { rule: LIFE });
    expect([pictureOf(pattern.world), pattern.world.rule, pattern.declaresRule]).toEqual([
      GLIDER,
      LIFE,
      true,
    ]);
  });

  test('a rule keeps the file’s board, and drops the states it lacks with a notice', () => {
    const pattern = read('x = 3, y = 1, rule = /2/3:T3,1\nABA!', { rule: LIFE });
    expect([pictureOf(pattern.world), pattern.world.topology]).toEqual(['O.O', torus(3, 1)]);
    expect(pattern.notices[0].message).toMatch(/^Line 2, column 2: .*no state 2/);
  });

  test('a two-state format takes a rule of many states', () => {
    expect(pictureIn('.O\n..O\nOOO', { rule: ruleOf('345/2/4') })).toBe(GLIDER);
  });

  test('a pattern is centred on a given board, and must fit', () => {
    expect(pictureIn('#CXRLE Pos=90,90\nx = 3, y = 1\n3o!', { topology: torus(5, 3) })).toBe(
      '...../.OOO./.....',
    );
    expect(refusalOf('3o!', { topology: torus(2, 9) })).toMatch(/does not fit/);
  });

  test('a matrix of the board’s own size stays where it is', () => {
    expect(pictureIn('100\n000\n000', { topology: torus(3, 3) })).toBe('O../.../...');
  });

  test('a topology replaces a grid that Petri does not run', () => {
    const text = 'x = 1, y = 1, rule = B3/S23:K9*,9*\no!';
    expect(refusalOf(text)).toMatch(/Klein bottle/);
    expect(cellsIn(text, { topology: PLANE })).toEqual(['0,0:1']);
  });

  test('progress rises to 1', () => {
    const fractions = [];
    read(`${'2obo$'.repeat(200_000)}!`, { onProgress: (fraction) => fractions.push(fraction) });
    expect(fractions.length).toBeGreaterThan(2);
    expect([fractions, fractions.at(-1)]).toEqual([fractions.toSorted((a, b) => a - b), 1]);
  });
});

describe('limits and damage', () => {
  const packed = gzipSync('x = 3, y = 3\nbo$2bo$3o!', { level: 0 });
  const mebibyte = gzipSync(Buffer.alloc(2 ** 20, 'b'));

  test.each([
    ['one endless run', '99999999999999999999o!', /limit here is 100,000,000/],
    ['many long runs', '60000000o$60000000o!', /limit here is 100,000,000/],
    ['an endless gap', `x = 0, y = 0\no${'9'.repeat(400)}bo!`, /too large/],
    ['a vast board', 'x = 1, y = 1, rule = B3/S23:T20000,9\no!', /limit is 16,384/],
    ['a vast node', '[M2]\n9999 0 0 0 0', /^Line 2.*too large/],
    ['B0 with dying states', 'x = 1, y = 1, rule = B0/S2/3\no!', /^Line 1, column 22: .*B0/],
    ['a gzip bomb', Buffer.concat(Array(200).fill(mebibyte)), /limit is 128 MiB/],
    ['cut-off gzip', packed.subarray(0, -9), /gzip file is damaged/],
    [
      'gzip whose cut end reads as a vast size',
      gzipSync(Buffer.alloc(200_000, 255), { level: 0 }).subarray(0, -99),
      /damaged/,
    ],
    [
      'gzip whose second member is damaged',
      Buffer.concat([packed, gzipSync('#C More').subarray(1)]),
      /damaged/,
    ],
    ['gzip with no checksum', packed.subarray(0, -8), /gzip file is damaged/],
    [
      'gzip with a changed byte',
      Buffer.from(packed.toString('latin1').replace('3o', '4o'), 'latin1'),
      /damaged/,
    ],
    ['an image', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /binary/],
    ['a cut-off zip', Buffer.from('PK\x03\x04\x14\0\0\0\b\0'), /zip file is damaged/],
  ])('%s is refused', (_, input, message) => {
    expect(refusalOf(input)).toMatch(message);
  });
});

test('MCell and dblife have names of their own', () => {
  expect(['#MCell 4.20\n#L 3A', '! A blinker\n3O'].map((text) => read(text).format)).toEqual([
    'mcell',
    'dblife',
  ]);
});
