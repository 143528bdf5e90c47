import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { decodeLink, encodeLink } from '../../../../domain/formats/link.ts';
import * as petri from '../../../../domain/index.ts';
import { missingRuleIn } from '../../../../domain/rules/named.ts';
import { behaviourOf, sameRule, symmetriesOf } from '../../../../domain/rules/rule.ts';
import { render } from '../../../../domain/text/message.ts';
import { unwrap } from '../../../../domain/text/problem.ts';
import { byReference, withoutWebAssembly } from '../../../support/engines.ts';
import { cellsOf, check } from '../../../support/worlds.ts';
import frozenLinks from '../../formats/fixtures/links-v2-rule-files.json';

const table = (states, neighbourhood, symmetry, ...lines) =>
  [
    '@RULE Test',
    '@TABLE',
    `n_states:${states}`,
    `neighborhood:${neighbourhood}`,
    `symmetries:${symmetry}`,
    ...lines,
  ].join('\n');
const ruleOf = (text) => unwrap(petri.parseRule(text));
const read = (input, options) => unwrap(petri.readPattern(input, options));

const DRIP = table(3, 'vonNeumann', 'none', '010001', '100002', '120002').replace('Test', 'Drip');
const DROP = 'x = 1, y = 1, rule = Drip\nA!\n';
const drips = (pattern) => petri.population(petri.advance(pattern.world, 5)) === 6n;
const ICONS = ['@ICONS', 'XPM', '"7 7 2 1"', '". c #000000"', '"A c #FFFFFF"', ...Array(7).fill('"A......"')];
const DRESSED = [DRIP, '@NAMES', '1 the drop', '@COLORS', '0 0 255 255 0 0', '0 1 2 3', ...ICONS].join('\n');
const anyBlock = (states) => fc.array(fc.nat(states - 1), { minLength: 9, maxLength: 9 });

describe('a table', () => {
  it.each([
    ['Moore', 'none', '0,1,2,3,0,0,0,0,0,1', 1],
    ['Moore', 'rotate4', '0,1,2,3,0,0,0,0,0,1', 4],
    ['Moore', 'rotate8reflect', '0,1,2,3,0,0,0,0,0,1', 16],
    ['Moore', 'permute', '0,1,2,3,0,0,0,0,0,1', 336],
    ['vonNeumann', 'reflect_horizontal', '0,1,2,3,0,1', 2],
    ['hexagonal', 'rotate3', '0,1,2,3,0,0,0,1', 3],
    ['oneDimensional', 'reflect', '0,1,2,1', 2],
  ])('under %s and %s turns %s into %i blocks', (neighbourhood, symmetry, line, blocks) => {
    const { nodes, root, inputs } = ruleOf(table(4, neighbourhood, symmetry, line));
    const births = (node, level) =>
      level === inputs.length
        ? node
        : [0, 1, 2, 3].reduce((sum, state) => sum + births(nodes[node + state], level + 1), 0);
    expect(births(nodes[root], 1)).toBe(blocks);
  });

  it('binds a variable that stands twice, takes the first match, and leaves other cells alone', () => {
    const rule = ruleOf(
      table(4, 'oneDimensional', 'none', 'var a={1,2}', 'var b={a,3}', '0,a,a,a', '0,a,b,3'),
    );
    const next = (state, west, east) => petri.nextState(rule, state, [0, 0, east, 0, 0, 0, west, 0]);
    expect([next(0, 2, 2), next(0, 1, 2), next(0, 3, 3), next(2, 1, 1)]).toEqual([2, 3, 0, 2]);
  });

  it('of 200 states under permute compiles without enumerating its inputs', () => {
    const any = `{${Array.from({ length: 200 }, (_, state) => state).join()}}`;
    const rule = ruleOf(table(200, 'Moore', 'permute', `0,7,199,${Array(6).fill(any).join()},5`));
    expect(petri.nextState(rule, 0, [1, 199, 3, 4, 5, 6, 7, 8])).toBe(5);
    expect(petri.nextState(rule, 0, [1, 198, 3, 4, 5, 6, 7, 8])).toBe(0);
  });

  it('gives all its transitions the last symmetries, unless it has symmetries_below', () => {
    const births = (field) => {
      const rule = ruleOf(table(2, 'oneDimensional', 'none', '0,1,0,1', `${field}:reflect`, '1,1,0,0'));
      return [2, 6].map((side) =>
        petri.nextState(
          rule,
          0,
          Array.from({ length: 8 }, (_, at) => Number(at === side)),
        ),
      );
    };
    expect([births('symmetries'), births('symmetries_below')]).toEqual([
      [1, 1],
      [0, 1],
    ]);
  });

  it('names what it passes over, as Golly does', () => {
    const { world, notices } = read(DROP + DRIP.replace('100002', 'var a={0,2]\n1,a,0,0,0,2,1'));
    expect(drips({ world })).toBe(true);
    expect(notices.map(({ message }) => message)).toEqual([
      expect.stringContaining('“var a={0,2]” was read as “var a={0,2}”'),
      expect.stringMatching(/was read as “1,a,0,0,0,2”/),
    ]);
  });

  describe('whose diagram would be too large', () => {
    // A dead cell between two opposite cells of one state takes that state.
    const any = `{${Array.from({ length: 24 }, (_, state) => state).join()}}`;
    const bridge = (symmetry) =>
      ruleOf(
        table(
          24,
          'Moore',
          symmetry,
          `var m=${any.replace('0,', '')}`,
          `0,m,${any},${any},${any},m,${any},${any},${any},m`,
        ),
      );
    const rule = bridge('rotate8');

    it('is looked up part by part', () => {
      expect(rule.hasParts).toBe(true);
      const near = fc.array(fc.constantFrom(0, 1, 2, 11, 12, 13, 22, 23), { minLength: 8, maxLength: 8 });
      const least = (ring) =>
        Math.min(99, ...ring.filter((state, at) => state && state === ring[at + 4])) % 99;
      check(
        fc.property(near, (ring) => petri.nextState(rule, 0, ring) === least(ring)),
        2000,
      );
      expect(symmetriesOf(rule)).toHaveLength(8);
    });

    it('runs on every kernel as it is defined', () => {
      for (const topology of [{ kind: 'plane' }, { kind: 'torus', width: 20, height: 9 }]) {
        const { world } = read('x = 9, y = 5\nA.A.W.W.L2$W.B.L.W.L2$W.A.B.A.W!', { rule, topology });
        const next = byReference(world, 2);
        expect(petri.population(next)).toBeGreaterThan(petri.population(world));
        const run = () => cellsOf(petri.advance(world, 2));
        expect([run(), withoutWebAssembly(run)]).toEqual([cellsOf(next), cellsOf(next)]);
      }
    });
  });

  it('leaves out a faulty icon with a notice, and takes a quotation mark for a colour', () => {
    const faulty = read(DROP + DRESSED.replace('"A......"', '"B......"'));
    expect([drips(faulty), faulty.world.rule.icons]).toEqual([true, undefined]);
    expect(faulty.notices[0].message).toMatch(/icons were left out\. Line 21/);
    expect(ruleOf(DRESSED.replaceAll('"A', '""')).icons).toEqual(ruleOf(DRESSED).icons);
  });

  it('has names, colours and icons', () => {
    const rule = ruleOf(DRESSED);
    const { stateName, stateColour } = behaviourOf(rule);
    expect(render(stateName(1))).toBe('the drop');
    expect([0, 1, 2].map(stateColour)).toEqual([0x010203, 0x0000ff, 0xff0000]);
    expect([rule.icons[0].grey, rule.icons[0].pixels[7], rule.icons[0].pixels[8]]).toEqual([
      true,
      0xffffff,
      0,
    ]);
  });
});

describe('a faulty rule file', () => {
  const tree = (...lines) =>
    ['@RULE T', '@TREE', 'num_states=2', 'num_neighbors=4', 'num_nodes=2', ...lines].join('\n');
  it.each([
    [table(300, 'Moore', 'none'), 3, /from 2 to 256/],
    [table(2, 'Margolus', 'none'), 4, /Moore, vonNeumann/],
    [table(2, 'vonNeumann', 'rotate8'), 5, /rotate4reflect, permute/],
    [table(2, 'vonNeumann', 'none', '0,1,1'), 6, /has 6 entries/],
    [table(2, 'vonNeumann', 'none', '', '010002'), 7, /no state 2/],
    [table(2, 'vonNeumann', 'none', '0,q,0,0,0,1'), 6, /“q” is neither/],
    [table(2, 'vonNeumann', 'none', 'var q={0,1}', '0,1,0,0,0,q'), 7, /among the inputs/],
    [tree('1 0 1', '3 0 0'), 7, /node 0/],
    [tree('1 0 1'), 5, /cut off/],
  ])('gets its line and cause: %#', (text, line, cause) => {
    const { error } = petri.parseRule(text);
    expect([error.place.line, error.message]).toEqual([line, expect.stringMatching(cause)]);
  });

  it('is placed within the pattern that carries it', () => {
    expect(petri.readPattern(`${DROP}${DRIP}\n9`).error.place.line).toBe(11);
  });

  it('is refused past the stated size', () => {
    const variables = 'abcd'
      .split('')
      .map((name) => `var ${name}={${Array.from({ length: 99 }, (_, i) => i).join()}}`);
    const { error } = petri.parseRule(table(99, 'Moore', 'none', ...variables, '0,a,a,b,b,c,c,d,d,1'));
    expect(error.message).toMatch(/limit is 262,144 transitions/);
  });

  it('never throws, however it is damaged', () => {
    const fromFunction = petri.ruleFromFunction((state, [north]) => (state + north) % 3, 3).file;
    const piece = fc.constantFrom(
      '',
      '\n',
      ',',
      '{',
      '}',
      '0',
      '7',
      '999',
      'var a={0,1}\n',
      'a',
      '@',
      '"',
      '#',
      ':',
      ' ',
    );
    const edits = fc.array(fc.tuple(fc.nat(600), fc.nat(4), piece), { maxLength: 4 });
    const property = fc.property(fc.constantFrom(DRESSED, fromFunction), edits, (text, changes) => {
      const damaged = changes.reduce(
        (whole, [at, cut, put]) => whole.slice(0, at) + put + whole.slice(at + cut),
        text,
      );
      const result = petri.readPattern(DROP + damaged.replace(/Custom_\w+/, 'Drip'));
      expect(result.ok ? result.value.world.rule.states : result.error.message).toBeTruthy();
    });
    fc.assert(property, { numRuns: 1500 });
  });
});

describe('a pattern finds its rule', () => {
  const zipped = (files) => zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
  it.each([
    ['after the !', DROP + DRESSED],
    ['above it', `${DRESSED}\n\n#C A drop\n${DROP}`],
    [
      'with Windows line ends and a byte-order mark',
      strToU8(`\ufeff${DROP}${DRESSED}`.replaceAll('\n', '\r\n')),
    ],
    ['in a quoted mail', (DROP + DRESSED).replace(/^/gm, '> ')],
    ['in a forum’s code blocks', `My rule:\n[code]${DRESSED}\n[/code]\nTry it:\n[code]\n${DROP}[/code]`],
    [
      'in a zip',
      zipped([
        ['a/Drip.rule', DRIP],
        ['a/drop.rle', DROP],
        ['readme.txt', 'Hello'],
      ]),
    ],
  ])('%s', (_, input) => expect(drips(read(input))).toBe(true));

  it('among the options, and is told what is missing without them', () => {
    expect(drips(read(DROP, { ruleFiles: [DRIP] }))).toBe(true);
    expect(missingRuleIn(petri.readPattern(DROP).error)).toBe('Drip');
  });

  it('in place of a rule known by name, but not of Life', () => {
    const under = (name) => read((DROP + DRIP).replaceAll('Drip', name));
    expect(drips(under('WireWorld'))).toBe(true);
    expect(under('Life').world.rule.notation).toBe('B3/S23');
  });

  it('in what it was saved as', () => {
    const { world } = read(DROP + DRESSED);
    const saved = ['rle', 'macrocell'].map(
      (format) => read(unwrap(petri.writePattern(world, format)).text).world,
    );
    const linked = unwrap(decodeLink(encodeLink({ initial: world, generation: 0n }))).board.initial;
    for (const copy of [...saved, linked]) expect(sameRule(copy.rule, world.rule)).toBe(true);
  });

  it('in a link of version 2', () => {
    expect(drips({ world: unwrap(decodeLink(frozenLinks.drip)).board.initial })).toBe(true);
  });
});

describe('a rule from a function', () => {
  const next = (state, [north, , east]) => (state + north + 2 * east) % 3;

  it('acts as the function does, also after a trip through RLE', () => {
    const world = petri.emptyWorld(petri.ruleFromFunction(next, 3), { kind: 'plane' });
    const { rule } = read(unwrap(petri.writePattern(world, 'rle')).text).world;
    fc.assert(
      fc.property(
        anyBlock(3),
        ([state, ...rest]) => petri.nextState(rule, state, rest) === next(state, rest),
      ),
    );
  });

  it('still has two states when it is made by map', () => {
    const still = (state) => state;
    expect([still, still, still, still].map(petri.ruleFromFunction).map(({ states }) => states)).toEqual([
      2, 2, 2, 2,
    ]);
  });

  it('is refused for a state that it lacks, or too many', () => {
    expect(() => petri.ruleFromFunction(() => 3, 3)).toThrow(/from 0 to 2/);
    expect(() => petri.ruleFromFunction(next, 8)).toThrow(/2 to 7 states/);
  });
});

describe('a built-in rule', () => {
  const after = (rule, cells, generations) =>
    petri.advance(read(`x = 0, y = 0, rule = ${rule}\n${cells}!`).world, generations);
  const row = (world) =>
    [...petri.liveCells(world)].sort((a, b) => Number(a.x - b.x)).map(({ state }) => state);

  it('moves an electron along a wire', () =>
    expect(row(after('WireWorld', 'BA3C', 2))).toEqual([3, 3, 2, 1, 3]));

  it.each(['JvN29', 'Nobili32'])('builds a confluent cell from the signals 1111 under %s', (rule) => {
    expect(row(after(rule, '4M', 5))).toEqual([9, 9, 9, 9, 25]);
  });

  // Each number is a hash of the whole diagram, which gave Golly 5's answer for 400,000 random blocks.
  it.each([
    ['JvN29', 1946960829],
    ['Nobili32', 1581356164],
    ['Hutton32', 2096362192],
  ])('%s has not changed', (name, sum) => {
    expect(ruleOf(name).nodes.reduce((hash, branch) => (Math.imul(hash, 31) + branch) | 0, 0)).toBe(sum);
  });
});
