// What Petri writes without a warning, Golly opens and runs alike. BGOLLY may name a newer Golly than the one on PATH.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { atOrigin } from '../../../domain/cells/tree/transform.ts';
import { treeCells } from '../../../domain/cells/tree/walk.ts';
import { advance, parseRule, readPattern, writePattern } from '../../../domain/index.ts';
import { gollyAlgorithm } from '../../../domain/rules/golly.ts';
import { unwrap } from '../../../domain/text/problem.ts';
import { treeOf } from '../../../domain/world/world.ts';
import { check, GLIDER, listed, worldOf } from '../../support/worlds.ts';
import { compactWorlds, expectSameWorld, MAP_RULE, read } from './support.ts';

const BGOLLY = process.env.BGOLLY ?? 'bgolly';
const probe = spawnSync(BGOLLY, { encoding: 'utf8' });
/** Golly 3 lacks the Super algorithm, HROT notation, and rule files within RLE. */
const isOld = /bgolly 3\./.test(probe.stdout);
const OWN_RULES = [join(dirname(BGOLLY), 'Rules'), '/usr/share/golly/Rules'].find(existsSync);

const HEXAGONAL_MAP = 'MAPIIA45D4DEAA128390372Dw';
const table = (...lines) => ['@RULE Drip', '@TABLE', ...lines].join('\n');
const FOUR = ['n_states:3', 'neighborhood:vonNeumann', 'symmetries:none'];
const FALL = ['0,1,0,0,0,1', '1,0,0,0,0,2', '1,2,0,0,0,2'];
const DRIP = table(...FOUR, ...FALL);
const TREE = ['num_states=2', 'num_neighbors=4', 'num_nodes=5', '1 0 1', '2 0 0', '3 1 1', '4 2 2', '5 3 3'];

const RULES = [
  ...`B3/S23 B2-a/S12 B2/S013V B2/S34H B2o/S2m34H W30 B03/S23 B0123478/S34678 345/2/4 34/2/3H 2-a/2a/5
      ${MAP_RULE} MAPAAD/AA ${HEXAGONAL_MAP} ${HEXAGONAL_MAP}/3 ${HEXAGONAL_MAP}History
      LifeHistory B2/S34HSuper LifeInvestigator W30History B03/S23History JvN29 WireWorld Langtons-Ant
      R2,C0,M1,S5..9,B5..7,NM R7,C0,M1,S30..80,B30..60,NM R2,C3,S4-8,B5-7,NN B456/S34L B23/S12LE
      R1,C0,S2-3,B0,3 R1,C3,S2-3,B0,3 R1,C3,S2-3,B3,NW111101111,012`.split(/\s+/),
  DRIP,
  table(...FOUR, '0,0,0,0,0,1'),
];
const SURFACES = [
  '',
  ':T16,12',
  ':P15,13',
  ':T16+3,12',
  ':K16*,12',
  ':K16,12*+1',
  ':C16,12',
  ':S14',
  ':T0,12',
  ':P16,0',
];
const SOUP =
  '2ob3o2b3o$obo2b2o2bo$3o4bobo$bo2b3o$2obobo2b2o$o3b4o$3o2bo3b2o$b2o3b3o$ob2o2bo2b2o$3b4o2bo$2o2bo2b3o!';

/** Petri takes each of these, and Golly none as it stands. */
const LOOSE_FILES = [
  DRIP.replace('Drip', 'Drip '),
  DRIP.replace(' Drip', '\tDrip by me').replace('@TABLE', ' @table # below'),
  `${DRIP}\n  @COLORS\n1 2 3 4`,
  table(...FOUR, 'var set0={0}', '0,{1,2},set0,{0, 1},{0,1},{1}', '1,{0,2},0,0,0,2 # sets'),
  table(...FOUR, '0,{1,2},0,0,0,1', '100002'),
  table(...FOUR, 'var\ta={0,2}', '\u00a0', '0 1 0 0 0 1', '1,a,0,0,0,2\u00a0'),
  table('var a={0,2}', 'Symmetries = None', 'neighbourhood : vonneumann', '1,a,0,0,0,2', 'n_states=3'),
  ['@RULE Drip', '@TREE', ...TREE.map((line) => `${line} # a comment`)].join('\n'),
];

/** Golly takes each of these, in a way of its own. */
const SLIPS = [
  table(...FOUR, 'var a={0,2]', 'VAR b=0,1}', '0,1,b,0,0,1', '1,a,0,0,0,2'),
  table(...FOUR, '0,1,0,0,0,1;', '1,0,0,0,0,2,1', '120002 // digits'),
  table('n_states:2', 'neighborhood:Moore', 'n_states:3 states', ...FOUR.slice(1), ...FALL),
  table(...FOUR, FALL[0], 'symmetries:rotate4', FALL[1]),
  DRIP.replace('@TABLE', '@TREE is not used\n@NOTES\nx = 1, y = 1, rule = Drip\nA!\n@TABLE'),
  DRIP.replace('Drip', 'Drip,2'),
];

const shapeOf = (world) => listed(treeCells(atOrigin(treeOf(world))));
const soupUnder = (rule, surface = '') =>
  readPattern(`x = 0, y = 0, rule = Life${surface}\n${SOUP}`, { rule: unwrap(parseRule(rule)) });
const warningsOf = (world, format, about?) =>
  unwrap(writePattern(world, format, about)).warnings.map(({ message }) => message);

describe.skipIf(probe.error)('in Golly', () => {
  let folder;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'petri-golly-'));
    for (const name of ['WireWorld.rule', 'Langtons-Ant.rule'])
      copyFileSync(join(OWN_RULES, name), join(folder, name));
    return () => rmSync(folder, { recursive: true });
  });

  /** What Golly saves after some generations, or undefined if it refuses the text. */
  function savedByGolly(text, rule, generations, extension = 'rle') {
    const [given, saved] = [join(folder, 'given'), join(folder, `saved.${extension}`)];
    const ruleFile = isOld && /^@RULE[^]*/m.exec(text)?.[0];
    writeFileSync(given, text);
    if (ruleFile) writeFileSync(join(folder, `${rule.notation}.rule`), ruleFile);
    const needsTree = extension === 'mc' || text.startsWith('[M2]');
    const algorithm = gollyAlgorithm(rule).replace('QuickLife', needsTree ? 'HashLife' : '$&');
    const flags = ['-q', '-q', '-a', algorithm, '-s', `${folder}/`, '-m', String(generations), '-o', saved];
    const { status } = spawnSync(BGOLLY, [...flags, given], { cwd: folder });
    if (ruleFile) rmSync(join(folder, `${rule.notation}.rule`));
    return status === 0 ? readFileSync(saved, 'utf8') : undefined;
  }

  /** The cells alone, whatever Golly says of their rule. */
  function runByGolly(text, rule) {
    const saved = savedByGolly(text, rule, 4);
    return saved && shapeOf(read(saved.replace(/rule = .*/, 'rule = /2/256')).world);
  }

  const isKnown = (rule) => !isOld || !/History|Super|Investigator|^R\d+,C\d+,S|LE?$/.test(rule);

  test.each(RULES.filter(isKnown))(
    '%s runs alike on every surface, or was written with a warning',
    (rule) => {
      for (const surface of SURFACES) {
        const pattern = soupUnder(rule, surface);
        // Some rules with B0 need a finite board.
        if (!pattern.ok) continue;
        const { world } = pattern.value;
        // Golly 3 runs a MAP rule upside down in any Macrocell file, its own included.
        for (const format of isOld && rule.startsWith('MAP') ? ['rle'] : ['rle', 'macrocell']) {
          const { text, warnings } = unwrap(writePattern(world, format));
          const about = `${format} ${surface} ${warnings[0]?.message}`;
          // Here some soups end alike all the same.
          if (/may run|enlarges/.test(about)) continue;
          const run = expect(runByGolly(text, world.rule), about);
          (warnings.length > 0 ? run.not : run).toEqual(shapeOf(advance(world, 4)));
        }
      }
    },
  );

  test.each(['B2o/S2m34H', '2o/2-p/3H', 'W30History', 'B2o/S2m34HSuper'].filter(isKnown))(
    'the MAP rule that is offered for %s runs alike',
    (rule) => {
      const { world } = unwrap(soupUnder(rule));
      const [, map] = /as (MAP.*)\.$/.exec(warningsOf(world, 'rle')[0]);
      const text = `x = 0, y = 0, rule = ${map}\n${SOUP}\n`;
      expect(runByGolly(text, world.rule)).toEqual(shapeOf(advance(world, 4)));
    },
  );

  test.each([...LOOSE_FILES, ...SLIPS])('the rule file %# runs alike once Petri has written it', (file) => {
    const { world } = unwrap(soupUnder(file));
    const { text, warnings } = unwrap(writePattern(world, 'rle'));
    expect([runByGolly(text, world.rule), warnings]).toEqual([shapeOf(advance(world, 4)), []]);
    expect(read(text).world.rule.digest).toBe(world.rule.digest);
  });

  test.each(SLIPS)('the rule file %# runs alike as it stands', (file) => {
    const { world } = unwrap(soupUnder(file));
    const text = `x = 0, y = 0, rule = ${world.rule.notation}\n${SOUP}\n${file}\n`;
    expect(runByGolly(text, world.rule)).toEqual(shapeOf(advance(world, 4)));
  });

  test('Macrocell under a table of two states runs alike, given its rule file', () => {
    const file = table('n_states:2', ...FOUR.slice(1), FALL[0], '1,0,0,0,0,0').replace('Drip', 'Two');
    const { world } = unwrap(soupUnder(file));
    writeFileSync(join(folder, 'Two.rule'), file);
    const { text } = unwrap(writePattern(world, 'macrocell'));
    expect(runByGolly(text, world.rule)).toEqual(shapeOf(advance(world, 4)));
    expectSameWorld(read(text).world, world);
  });

  /** Macrocell, unlike Golly's RLE, keeps the position. */
  const throughGolly = (world, format, about) =>
    read(savedByGolly(unwrap(writePattern(world, format, about)).text, world.rule, 0, 'mc')).world;
  const about = { name: 'A name', author: 'An author', comments: ['A comment.'] };

  test.each(['rle', 'macrocell'])('%s keeps the whole world', (format) => {
    check(
      fc.property(compactWorlds(), (world) => {
        expectSameWorld(throughGolly(world, format, about), world);
      }),
      25,
    );
  });

  test.each(['plaintext', 'life106'])('%s keeps the shape', (format) => {
    const twoStates = compactWorlds().filter(({ rule }) => rule.states === 2);
    check(
      fc.property(twoStates, fc.constantFrom(about, {}), (world, notes) => {
        expect(shapeOf(throughGolly(world, format, notes))).toEqual(shapeOf(world));
      }),
      15,
    );
  });
});

test('a rule file that Golly takes is written as it came', () => {
  const file = table(
    'neighborhood: vonNeumann',
    'symmetries: none # so',
    'n_states: 3',
    '',
    '010001',
    'var a = {0, 2}',
    'var b = a',
    '  1, a, 0, 0, 0, 2\t# falls',
  );
  expect(unwrap(writePattern(unwrap(soupUnder(file)).world, 'rle')).text).toContain(file);
});

test.each([
  ['rle', worldOf(GLIDER, 'Bosco:K40*,40'), /only on the plane/],
  ['rle', worldOf(GLIDER, 'Bosco:T9,40'), /enlarges a board to 10/],
  ['rle', worldOf(GLIDER, 'B03/S23:P9,9'), /inverts/],
  ['rle', worldOf(GLIDER, `R30,C0,S2,B3,NW${'1'.repeat(61 * 61)}`), /too long/],
  ['rle', unwrap(soupUnder(DRIP.replace('Drip', 'Капля'))).world, /ASCII/],
  ['rle', unwrap(soupUnder(DRIP.replace('symmetries', 'symmetries_below'))).world, /symmetries_below/],
  ['rle', worldOf(GLIDER, 'Life', 2n ** 31n), /only from Macrocell/],
  ['life106', worldOf(GLIDER, 'Life', 0n, -(2n ** 31n)), /only from Macrocell/],
  ['plaintext', read('o20000bo!').world, /line of more than 19,990/],
  ['macrocell', worldOf(GLIDER, 'Bosco'), /Use RLE/],
  ['macrocell', unwrap(soupUnder(DRIP)).world, /needs Drip\.rule/],
])('%s says why Golly cannot take case %#', (format, world, cause) => {
  expect(warningsOf(world, format)).toEqual([expect.stringMatching(cause)]);
});
