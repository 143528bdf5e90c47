import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeLink, encodeLink } from '../../../domain/formats/link.ts';
import { fromBase62, toBase62 } from '../../../domain/formats/link/base62.ts';
import { writeRle } from '../../../domain/formats/files/rle.ts';
import { LIFE, ruleOf } from '../../../domain/rules/notation.ts';
import { setCells } from '../../../domain/world/edit.ts';
import { rect } from '../../../domain/cells/geometry.ts';
import { randomWorld } from '../../../domain/world/soup.ts';
import { PLANE } from '../../../domain/world/topology.ts';
import { population, sameCells } from '../../../domain/world/world.ts';
import { unwrap } from '../../../domain/text/problem.ts';
import { check, GLIDER, pictureOf, worldOf } from '../../support/worlds.ts';
import { expectSameWorld, MAP_RULE, read, worlds } from './support.ts';

const boardIn = (fragment) => unwrap(decodeLink(fragment)).board;
const refusalOf = (fragment) => decodeLink(fragment).error?.message;
const torus = (side) => ({ kind: 'torus', width: side, height: side });
const soupOf = (side, density = 0.5, seed = 7) => ({ seed, density, width: side, height: side });
const LONG_HENSEL = 'B1e2cek3-cekn4cekain5-cekn6cek7e/S1c2ain3cekai4-cekai5cekai6ain7c8';

test('base 62 writes each block as a big-endian number', () => {
  expect(toBase62(Uint8Array.of(1, 0))).toBe('048');
  expect(toBase62(new Uint8Array(33).fill(255))).toBe('yhjskwdA6OZ1AL1YmHWZWm8LLG7HjnuCA2j5rOw8Xp147');
  check(
    fc.property(fc.uint8Array({ maxLength: 200, size: 'max' }), (bytes) => {
      expect(fromBase62(toBase62(bytes))).toEqual(bytes);
    }),
  );
});

describe('a shared link', () => {
  test('gives back the whole board, in characters that chat programs leave alone', () => {
    const far = fc.bigInt(-(2n ** 70n), 2n ** 70n);
    const view = fc.record({ x: far, y: far, width: fc.bigInt(1n, 2n ** 70n), height: fc.bigInt(1n, 99n) });
    const extras = fc.record(
      { generation: fc.bigInt(0n, 10n ** 200n), view },
      { requiredKeys: ['generation'] },
    );
    check(
      fc.property(worlds(), extras, (initial, rest) => {
        const link = encodeLink({ initial, ...rest });
        expect(link).toMatch(/^v3\.\d+\.[A-Za-z\d]+$/);
        const { initial: opened, ...others } = boardIn(link);
        expectSameWorld(opened, initial);
        expect(others).toEqual({ ...rest, texts: {} });
      }),
    );
  });

  test.each(['B3/S23', 'B012345678/S012345678', LONG_HENSEL, MAP_RULE])(
    'of any 40×40 board under %s fits 400 characters',
    (rule) => {
      const initial = randomWorld(ruleOf(rule), torus(40), soupOf(40));
      const board = { initial, generation: 2n ** 63n, view: rect(-900, -900, 1900, 1900) };
      const link = encodeLink(board);
      expect(link.length).toBeLessThanOrEqual(400);
      expectSameWorld(boardIn(link).initial, initial);
      expect(boardIn(link)).toMatchObject({ generation: board.generation, view: board.view });
    },
  );

  test('keeps every text, however long', () => {
    const texts = { name: 'Планер 🚀'.repeat(50), author: 'Guy', marks: 'label 0 0 "Планер"\n'.repeat(40) };
    expect(boardIn(encodeLink({ initial: worldOf(GLIDER), generation: 0n, texts })).texts).toEqual(texts);
  });

  test('holds a soup as its seed, but only while the cells are that soup', () => {
    const soup = soupOf(512, 0.35);
    const initial = randomWorld(LIFE, torus(512), soup);
    const link = encodeLink({ initial, soup, generation: 9n });
    expect([link.length < 60, boardIn(link).soup, sameCells(boardIn(link).initial, initial)]).toEqual([
      true,
      soup,
      true,
    ]);

    const edited = setCells(
      initial,
      Array.from({ length: 40 }, (_, x) => ({ x, y: 0 })),
    );
    const opened = boardIn(encodeLink({ initial: edited, soup, generation: 0n }));
    expect([opened.soup, sameCells(opened.initial, edited)]).toEqual([undefined, true]);
  });

  test.each([
    ['noise', () => randomWorld(LIFE, torus(2048), soupOf(2048)), 710_000],
    ['thin noise', () => randomWorld(ruleOf('/2/3'), torus(1024), soupOf(1024, 0.02)), 50_000],
    ['noise on the plane', () => randomWorld(LIFE, PLANE, soupOf(640)), 75_000],
    ['one glider on a large board', () => worldOf(GLIDER, 'B3/S23:T4096,4096', 2000n, 9n), 100],
  ])('is compact for %s', (_, make, most) => {
    const initial = make();
    const link = encodeLink({ initial, generation: 0n });
    expect(link.length).toBeLessThan(most);
    expect(sameCells(boardIn(link).initial, initial)).toBe(true);
  });

  test('holds a vast pattern as a tree', () => {
    const levels = Array.from({ length: 97 }, (_, i) => `${i + 4}${` ${i + 1}`.repeat(4)}`);
    const link = encodeLink({
      initial: read(['[M2]', '**$**$', ...levels].join('\n')).world,
      generation: 0n,
    });
    expect([link.length < 400, population(boardIn(link).initial)]).toEqual([true, 4n ** 98n]);
  });

  const link = encodeLink({ initial: randomWorld(LIFE, torus(24), soupOf(24)), generation: 3n });

  test('is found to be cut off, wherever the cut', () => {
    for (let length = 2; length < link.length; length++)
      expect(refusalOf(link.slice(0, length))).toMatch(/cut off/);
  });

  test('is refused if any character is changed, lost or added', () => {
    for (let at = 0; at < link.length; at++) {
      for (const change of [link[at] === 'A' ? 'B' : 'A', '', `${link[at]}7`]) {
        expect(refusalOf(link.slice(0, at) + change + link.slice(at + 1))).toMatch(/altered|cut off|newer/);
      }
    }
    expect(refusalOf(link.toLowerCase())).toMatch(/altered/);
  });

  test('from a later release says so', () => {
    expect(refusalOf('v4.anything')).toMatch(/newer version/);
  });

  test.each([
    `#${link}`,
    `${link}).`,
    `${link.slice(0, 50)}\r\n ${link.slice(50)}`,
    `${link.slice(0, 50)}%20${link.slice(50)}`,
  ])('survives mail and punctuation, case %#', (mangled) =>
    expectSameWorld(boardIn(mangled).initial, boardIn(link).initial),
  );
});

describe.each([1, 2])('links made by version %i open for ever', (version) => {
  const frozen = JSON.parse(
    readFileSync(new URL(`fixtures/links-v${version}.json`, import.meta.url), 'utf8'),
  );

  test.each(frozen)('$about', ({ link, rle, generation, view, name, soup, comments, follows }) => {
    const board = boardIn(link);
    expect([board.texts.comments?.split('\n'), board.follows]).toEqual([comments, follows]);
    expect(writeRle(board.initial)).toBe(writeRle(read(rle).world));
    expect([board.generation, board.view, board.texts.name, board.soup]).toEqual([
      BigInt(generation),
      view && rect(...view),
      name,
      soup,
    ]);
  });
});

describe('a typed link', () => {
  test.each([
    '#rle=bo$2bo$3o!&rule=B36/S23&generation=1e3',
    `rle=${encodeURIComponent('x = 3, y = 3\nbo$2bo$3o!')}&rule=B36%2FS23&generation=1000`,
    new URLSearchParams({
      generation: '1,000',
      rule: 'High Life',
      rle: 'x = 3, y = 3\nbo$2bo$3o!',
    }).toString(),
    encodeURIComponent('rle=bo$2bo$3o!&rule=B36/S23&generation=1000'),
    'RLE=bo%25242bo%25243o!&amp;Rule=23/36&amp;generation=1000&',
    'rle=x = 3, y = 3, rule = B36/S23 bo$2bo$3o!&generation=1000',
    'apgcode=xq4_456&rule=b36s23&generation=1000',
  ])('%s is a HighLife glider at generation 1,000', (fragment) => {
    const { board, notices } = unwrap(decodeLink(fragment));
    expect([pictureOf(board.initial), board.initial.rule.notation, board.generation, notices]).toEqual([
      GLIDER,
      'B36/S23',
      1000n,
      [],
    ]);
  });

  test('names a pattern, with or without a rule, board and generation', () => {
    expect(unwrap(decodeLink('#pattern=glider'))).toEqual({ kind: 'named', name: 'glider' });
    expect(unwrap(decodeLink('pattern=Gosper+glider%20gun&rule=Day & Night:T40,40&generation=2^10'))).toEqual(
      {
        kind: 'named',
        name: 'Gosper glider gun',
        rule: ruleOf('B3678/S34678'),
        topology: torus(40),
        generation: 1024n,
      },
    );
  });

  test('keeps the + of a MAP rule', () => {
    expect(boardIn(`rle=3o!&rule=${MAP_RULE}`).initial.rule.notation).toBe(MAP_RULE);
  });

  test.each(['rle=!', 'rle=b!', 'rle=%21&rule=B3/S23:T9,9'])('%s is an empty board', (fragment) => {
    const { board, notices } = unwrap(decodeLink(fragment));
    expect([population(board.initial), notices]).toEqual([0n, []]);
  });

  test('that has lost its ! opens with a notice', () => {
    expect(unwrap(decodeLink('rle=bo$2bo$3o')).notices[0].message).toMatch(/cut off/);
  });

  test.each(['', '#', '#main', '#rule', 'tab=2', 'vertical'])('%j asks for nothing', (fragment) => {
    expect(unwrap(decodeLink(fragment))).toEqual({ kind: 'none' });
  });

  test.each([
    ['rle=bo$2b?$3o!', /column 6/],
    ['rle=3o!&rule=B9/S', /B9/],
    ['rle=3o!&generation=soon', /not a generation/],
    ['rle=3o!&rul=B2/S', /“rul” does not belong/],
    ['rle=3o!&pattern=glider', /exactly one/],
    ['rule=B2/S', /exactly one/],
    ['pattern=', /exactly one/],
    ['rle=%23CXRLE Gen=9%0A3o!&generation=2', /starts at generation 9/],
  ])('%s is refused', (fragment, message) => {
    expect(refusalOf(fragment)).toMatch(message);
  });
});
