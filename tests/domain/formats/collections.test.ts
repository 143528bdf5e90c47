// Inputs of the kinds that public collections hold. The cells that are expected are Golly's or LifeViewer's.
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { splitPatterns } from '../../../domain/formats/index.ts';
import { advance, parseRule, population } from '../../../domain/index.ts';
import { markedRule, plainRuleOf } from '../../../domain/rules/index.ts';
import { unwrap } from '../../../domain/text/problem.ts';
import { cellsOf, GLIDER, pictureOf } from '../../support/worlds.ts';
import { noticesOf, read, refusalOf } from './support.ts';

const ruleOf = (text) => unwrap(parseRule(text));
const notationIn = (text) => read(text).world.rule.notation;
const firstStep = (rule) => cellsOf(advance(read(`x = 1, y = 1, rule = ${rule}\no!`).world, 1));

describe('a hexagonal MAP rule', () => {
  // A cell is born if the highest bit of its index is set.
  const MAP = 'MAPAAAAAAAAAAD//////////w';

  test('starts from the south when it stands alone, and otherwise from the north-west', () => {
    const born = (rule) => firstStep(rule).filter((cell) => cell.endsWith(':1'));
    expect([MAP, `${MAP}==`].map(born)).toEqual([['0,-1:1'], ['0,-1:1']]);
    for (const ending of ['/2', '/3', 'History']) expect(born(MAP + ending)).toEqual(['1,1:1']);
  });

  test('keeps its table through its notation, and through marks', () => {
    const rule = ruleOf(`${MAP}/2`);
    expect(ruleOf(rule.notation).table).toEqual(rule.table);
    expect(markedRule(rule, 'History').notation).toBe(`${MAP}History`);
    expect(plainRuleOf(ruleOf(`${MAP}History`))).toEqual(rule);
  });
});

test.each([
  ['Conway--', 'B3/S2-ei3'],
  ['Conway--History', 'B3/S2-ei3History'],
  ['conway++', 'B3/S234c'],
  ['high-life', 'B36/S23'],
  ['B456/S34L', 'R1,C0,S3-4,B4-6,NL'],
  ['BXZ/S1L', 'R1,C0,S1,B10,12,NL'],
  ['1/2/4L', 'R1,C4,S1,B2,NL'],
  ['B2/S1HT', 'R1,C0,S1,B2,N3'],
  ['r2b000008s03ff00', 'R2,C0,S9-18,B4'],
  ['g5r1b04s06z', 'R1,C5,S0,2-3,B3'],
  ['g100r2b3t4s10t19', 'R2,C100,M1,S10..19,B3..4,NM'],
])('the rule %s is %s', (text, notation) => expect(ruleOf(text).notation).toBe(notation));

test.each(['Life-', '-Life', 'High--Life', 'WireWorld_'])('%s is not the name that it resembles', (name) => {
  expect(parseRule(name).error.message).toMatch(/not a rule that Petri knows/);
});

test.each([
  ['E', '.O./O.O'],
  ['V', 'OO.OO/O...O/.OOO.'],
  ['I', 'O.O.O/.O.O./..O..'],
  ['O', '.O.O./O...O/.O.O.'],
  ['B', '.OOO./OO.OO/.O.O.'],
  ['R', 'O...O/...../..O..'],
])('one triangle under B1/SL%s gives birth to its neighbours', (letter, picture) => {
  expect(pictureOf(advance(read(`x = 1, y = 1, rule = B1/SL${letter}\no!`).world, 1))).toBe(picture);
});

describe('a tag for the rule', () => {
  test.each(['#r 23/36', '#R B36/S23', '#RULE 23/36'])(
    '%s gives way to the header, above or below it',
    (tag) => {
      for (const text of [
        `x = 3, y = 1, rule = B3/S23\n${tag}\n3o!`,
        `${tag}\nx = 3, y = 1, rule = Life\n3o!`,
      ])
        expect([notationIn(text), noticesOf(text)]).toEqual([
          'B3/S23',
          [expect.stringMatching(/passed over/)],
        ]);
    },
  );

  test('holds anywhere above the ! if the header has none', () => {
    expect(notationIn('x = 3, y = 2\n#r 23/36\n3o$o!')).toBe('B36/S23');
    expect(notationIn('x = 3, y = 2\n3o$\n#r 23/36\no!')).toBe('B36/S23');
    expect(notationIn('x = 3, y = 2\n3o$o!\n#r 23/36')).toBe('B3/S23');
  });

  test('is a comment if it holds words', () => {
    expect(read('#R Richard Guy\nx = 3, y = 1\n3o!').comments).toEqual(['Richard Guy']);
  });
});

test.each([
  'x = 3, y = 1, rule = LifeHistory\n3G!',
  'x = 3, y = 1, rule = LifeSuper\n3pB!',
  'x = 3, y = 1, rule = LifeInvestigator\n3U!',
  '[M2]\n#R LifeHistory\n1 7 7 7 7',
  '#MCell 4.20\n#GOLLY LifeHistory\n#L 3G',
])('a state beyond its rule’s is refused in %j', (text) => expect(refusalOf(text)).toMatch(/has no state/));

test('x, y and z are live cells', () => {
  expect(pictureOf(read('x = 3, y = 3\nbx$2by$3z!').world)).toBe(GLIDER);
});

describe('rows of b and o', () => {
  test.each([
    'bob\nbbo\nooo\n',
    'bo\r\nbbo\r\nooo',
    '#N Glider\nx = 3, y = 3\nbob\nbbo\nooo',
    'A glider:\n\n  BOB\n  BBO\n  OOO',
  ])('without $ are a picture in %j', (text) => expect(pictureOf(read(text).world)).toBe(GLIDER));

  test('keep the rule of a header, and may start with a full row', () => {
    const { world } = read('x = 3, y = 3, rule = B36/S23\nooo\nbbo\nbob');
    expect([pictureOf(world), world.rule.notation]).toEqual(['OOO/..O/.O.', 'B36/S23']);
  });

  test('with counts or a ! are one row, and say so', () => {
    for (const text of ['bo\n2bo\n3o', 'bob\nbbo\nooo!'])
      expect(noticesOf(text).join()).toMatch(/as one row/);
    expect(noticesOf('x = 9, y = 1\nbob\nbbo\nooo!')).toEqual([]);
  });
});

test('blocks of Life 1.05 keep their places without a signature or a space', () => {
  expect(cellsOf(read('#GLF 1.0\n#P-3,-2\n.*\n#P5,5\n*').world)).toEqual(['-2,-2:1', '5,5:1']);
});

describe('a 5S list', () => {
  const ROWS = [
    '5, B3/S23, 1, 1, 4, bo$2bo$3o!',
    '3, B2-a/S12-k, 1, 1, 4, bo$bo$o!',
    '2, B2a/S, 1, 0, 1, 2o!',
  ];
  const LIST = `# Diagonal speeds\n${ROWS.join('\n')}\n`;

  test('gives its first ship, named by its speed', () => {
    const { world, name, format, comments } = read(LIST);
    expect([pictureOf(world), name, format, comments]).toEqual([
      GLIDER,
      '(1,1)c/4',
      'sss',
      ['Diagonal speeds'],
    ]);
    expect([noticesOf(LIST), noticesOf(ROWS[0])]).toEqual([
      [expect.stringMatching(/^Line 3.*Another pattern/)],
      [],
    ]);
  });

  test('is split into its rows, each with its rule', () => {
    expect(splitPatterns(LIST).map(({ text }) => notationIn(text))).toEqual([
      'B3/S23',
      'B2-a/S12-k',
      'B2a/S',
    ]);
  });

  test('names its rows without reading them', () => {
    const sections = splitPatterns(`${LIST}1, W30, 0, 1, 1, o!`);
    expect(sections.map(({ name }) => name)).toEqual(['(1,1)c/4', '(1,1)c/4', '(1,0)c/1', '(0,1)c/1']);
  });

  test.each([
    '5;B3/S23;1;1;4;bo$2bo$3o!',
    '"5","B3/S23","1","1","4","bo$2bo$3o!"',
    '5, R1,C0,S2-3,B3, 1, 1, 4, bo$2bo$3o!',
  ])('is read from %s', (row) => expect(pictureOf(advance(read(row).world, 4))).toBe(GLIDER));

  test('is refused where a row is cut off', () => expect(refusalOf(ROWS[0].slice(0, -3))).toMatch(/cut off/));
});

test('a rule in a zip is also found by the name of its file', () => {
  const rule = '@RULE Slugs\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n0101';
  const zip = zipSync({ 'a/ships.rule': strToU8(rule), 'b.rle': strToU8('x = 1, y = 1, rule = ships\no!') });
  expect(population(advance(read(zip).world, 3))).toBe(4n);
});
