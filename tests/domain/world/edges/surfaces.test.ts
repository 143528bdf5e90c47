import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeLink, encodeLink } from '../../../../domain/formats/link.ts';
import { readPatternText } from '../../../../domain/formats/read.ts';
import * as petri from '../../../../domain/index.ts';
import { ruleOf } from '../../../../domain/rules/notation.ts';
import { behaviourOf } from '../../../../domain/rules/rule.ts';
import { attempt, unwrap } from '../../../../domain/text/problem.ts';
import { acrossEdges, parseTopologySuffix, topologySuffix } from '../../../../domain/world/topology.ts';
import { byReference, soupOf } from '../../../support/engines.ts';
import { cellsOf, check, GLIDER, pictureOf, worldOf } from '../../../support/worlds.ts';

const SUFFIXES = ['K8*,6', 'K8,6*+1', 'C8,6', 'S7', 'T8-3,6', 'T8,6+1', 'T0,7', 'T6,0', 'P0,6', 'P7,0'];

describe('surfaces', () => {
  test.each([
    ['K4*,3', 'ILKJIL'],
    ['K4*+1,3', 'LKJILK'],
    ['C4,3', 'ALKJID'],
    ['S3', 'AADGC'],
    ['T4+1,3', 'KLIJKL'],
    ['T4,3+1', 'HIJKLA'],
  ])('the row above :%s, whose cells are lettered in reading order, is %s', (suffix, row) => {
    const topology = parseTopologySuffix(suffix);
    const cells = Array.from(row, (_, i) => acrossEdges(topology, { x: BigInt(i - 1), y: -1n }));
    expect(cells.map(({ x, y }) => 'ABCDEFGHIJKL'[Number(y) * topology.width + Number(x)]).join('')).toBe(
      row,
    );
  });

  test.each([
    ['k10', 'K10,10*'],
    ['K10*+3,8', 'K10*+1,8'],
    ['K9*+1,8', 'K9*,8'],
    ['T10-12,8', 'T10-2,8'],
    ['T10+10,8', 'T10,8'],
    ['T,8', 'T0,8'],
  ])(':%s is written :%s', (typed, written) =>
    expect(topologySuffix(parseTopologySuffix(typed))).toBe(`:${written}`),
  );

  test.each([
    ['K8*,8*', /one pair/],
    ['T8*,8', /Only a Klein bottle/],
    ['T8+1,8+1', /one pair/],
    ['K8*,8+1', /twisted edges/],
    ['K0,8', /endless/],
    ['S8,9', /equal/],
    ['T0,16385', /limit/],
  ])(':%s is refused', (suffix, cause) => expect(() => parseTopologySuffix(suffix)).toThrow(cause));

  test('any suffix is refused, or reads back from how it is written', () => {
    const pieces = fc.array(fc.constantFrom(...'0189,,*+-'.split(''), '16384', '9'.repeat(400)), {
      maxLength: 7,
    });
    const property = fc.property(fc.constantFrom(...'TPKCSk'.split('')), pieces, (letter, rest) => {
      const read = attempt(() => parseTopologySuffix(letter + rest.join('')));
      if (read.ok) expect(parseTopologySuffix(topologySuffix(read.value).slice(1))).toEqual(read.value);
    });
    check(property, 3000);
  });

  test.each(SUFFIXES)(':%s keeps its cells in files and links', (suffix) => {
    const world = petri.advance(soupOf(petri.LIFE, parseTopologySuffix(suffix), 4, 8, 8), 2);
    const copies = ['rle', 'macrocell'].map(
      (format) => unwrap(readPatternText(unwrap(petri.writePattern(world, format)).text)).world,
    );
    copies.push(unwrap(decodeLink(encodeLink({ initial: world, generation: 2n }))).board.initial);
    expect(cellsOf(world)).not.toEqual([]);
    for (const copy of copies)
      expect([copy.topology, cellsOf(copy)]).toEqual([world.topology, cellsOf(world)]);
  });

  test('no edit puts a cell off a strip', () => {
    const strip = worldOf('', 'B3/S23:P0,6');
    expect(() => petri.setCells(strip, [{ x: 0, y: 3 }])).toThrow('y runs from -3 to 2');
    expect(petri.population(petri.withTopology(worldOf(GLIDER, 'B3/S23', 0n, 50n), strip.topology))).toBe(5n);
    expect(readPatternText('x = 1, y = 9, rule = B3/S23:P0,6\no8$o!').error.message).toMatch(/do not fit/);
  });

  test.each([...SUFFIXES.map((suffix) => `B3/S23:${suffix}`), 'B026/S1', 'B0123478/S01234678'])(
    'a verdict under %s holds',
    (notation) => {
      const { rule, topology } = worldOf('', notation);
      for (const seed of [1, 2, 3]) {
        const start = soupOf(rule, topology, seed, 4, 3, 0.6);
        const { verdict } = petri.fateOf(start, { effort: 0.002, onPlane: false });
        if (verdict.kind === 'unknown') continue;
        const settled = petri.advance(start, verdict.since);
        const moved = Array.from(petri.liveCells(settled), ({ x, y }) => ({
          x: x + BigInt(verdict.dx ?? 0),
          y: y + BigInt(verdict.dy ?? 0),
        }));
        expect(moved.length === 0).toBe(verdict.kind === 'extinct');
        expect(cellsOf(byReference(settled, verdict.period ?? 1))).toEqual(
          cellsOf(petri.setCells(petri.emptyWorld(rule, topology), moved)),
        );
      }
    },
  );
});

describe('rules', () => {
  test('W30 draws its rows downwards', () =>
    expect(pictureOf(petri.advance(worldOf('O', 'W30'), 2))).toBe('..O../.OOO./OO..O'));

  test.each([
    ['b2o/s2m34h', 'B2o/S2m34H', 'hexagonal'],
    ['B2-p3omp/S4-moH', 'B2mo3/S4pH', 'hexagonal'],
    ['MAPARYXfg==', 'MAPARYXfg', 'square'],
    ['MAPFgFoF2gXgH5oF4B+gH4A6A', 'MAPFgFoF2gXgH5oF4B+gH4A6A', 'hexagonal'],
    ['w030', 'W30', 'square'],
  ])('%s is %s, on the %s lattice', (typed, notation, lattice) =>
    expect([ruleOf(typed).notation, behaviourOf(ruleOf(typed)).lattice]).toEqual([notation, lattice]),
  );

  test.each([
    ['OO', 'o', 2n],
    ['O./.O', 'o', 2n],
    ['.O/O.', 'm', 2n],
    ['O.O', 'p', 1n],
  ])('the hexagons %s give birth only under B2%s', (picture, letter, births) => {
    for (const other of 'omp') {
      expect(petri.population(petri.advance(worldOf(picture, `B2${other}/SH`)))).toBe(
        other === letter ? births : 0n,
      );
    }
  });

  test('any such string is refused, or reads back from its notation', () => {
    const texts = fc.oneof(
      fc.stringMatching(/^B([0-7]-?[omp]{0,2}){0,4}\/S([0-6]-?[ompa]{0,2}){0,4}H$/),
      fc.stringMatching(/^W\d{1,4}$/),
      fc.stringMatching(/^MAP([A-z+/]{5,7}|[A-Z+/]{22})(\/[1-4])?$/),
    );
    const property = fc.property(texts, (text) => {
      const read = petri.parseRule(text);
      if (read.ok) expect(ruleOf(read.value.notation)).toEqual(read.value);
    });
    check(property, 300);
  });

  test.each([
    ['B026/S1', /odd generations are shown inverted/],
    ['B0123478/S01234678', /alive for ever/],
    ['B0123478/S01234678:T9,9', /Golly shows a B0 rule with S8 inverted/],
  ])('a file under %s says what is shown', (rule, notice) =>
    expect(unwrap(readPatternText(`x = 3, y = 1, rule = ${rule}\n3o!`)).notices[0].message).toMatch(notice),
  );
});
