import { describe, expect, test } from 'vitest';
import { advance } from '../../../domain/engine/advance.ts';
import { fateOf } from '../../../domain/fate/fate.ts';
import { withoutMarkings } from '../../../domain/fate/unmarked.ts';
import { readPattern } from '../../../domain/formats/read.ts';
import { findEntry } from '../../../domain/patterns/catalogue.ts';
import { worldOfEntry } from '../../../domain/patterns/opening.ts';
import { liveCells, population } from '../../../domain/world/world.ts';

const read = (rule, body, after = '') =>
  readPattern(`x = 0, y = 0, rule = ${rule}\n${body}!\n${after}`).value.world;
const verdictOf = (...pattern) => fateOf(read(...pattern), { effort: 1 / 16 }).verdict;
const livePlaces = (world) => [...liveCells(world)].map(({ x, y }) => `${x},${y}`).sort();

describe('under History and Super', () => {
  test.each(['LifeHistory', 'LifeSuper'])('a glider’s trail does not hide its fate under %s', (rule) => {
    expect(verdictOf(rule, '.A2B$2BCB$3AD')).toMatchObject({
      kind: 'stable',
      period: 4,
      dx: 1,
      dy: 1,
      population: 5n,
    });
  });

  test('the census names the objects', () => {
    const { census } = fateOf(read('LifeHistory', 'AC2B$EAD'));
    expect(census.rows).toHaveLength(1);
    expect(census.rows[0].count).toBe(1);
  });

  test('markings alone are extinct', () => {
    expect(verdictOf('LifeHistory', 'BDF')).toMatchObject({ kind: 'extinct', since: 0n });
  });

  test('a wall stops a glider that would otherwise fly for ever', () => {
    const body = '.A$2.A$3A8$20F';
    const verdict = verdictOf('LifeHistory', body);
    expect(verdict.kind).toBe('extinct');
    const world = read('LifeHistory', body);
    expect([-1n, 0n].map((by) => population(advance(world, verdict.since + by)) > 0n)).toEqual([true, false]);
  });

  test('walls that nothing touches leave the plain verdict, with its escaping ships', () => {
    expect(verdictOf('LifeHistory', '9F3$2A$2A3$6.A$7.A$5.3A')).toMatchObject({
      kind: 'stable',
      escaping: 1,
      population: 9n,
    });
  });

  test('a wall far along a glider’s path is not overlooked', () => {
    expect(verdictOf('LifeHistory', '.A$2.A$3A500$490.30F').kind).toBe('extinct');
  });

  test('nor is one that is too far to trace', () => {
    const distance = 10n ** 12n;
    const world = read('LifeSuper', `.A$2.A$3A${distance}$${distance - 10n}.30F`);
    expect(fateOf(world).verdict).toMatchObject({ kind: 'extinct', since: 4n * distance });
  });

  describe('a ship of speed c/5648', () => {
    const ship = `4.A2.A$4.4A$2.8A$2.2A.2A.2A$A.A.A2.A.A.A$2A.6A.2A$A.3A2.3A.A$3A.4A.3A$2A.6A.2A$.3A4.3A$.3A4.3A$3.2A2.2A$3.A4.A$5.2A`;
    const verdictWith = (body) => fateOf(read('B3457/S4568History', body), { explain: false }).verdict;

    test('is not said to travel for ever towards a wall', () => {
      expect(verdictWith(`12F2000$${ship}2000$12F`)).not.toMatchObject({ certainty: 'proved', period: 5648 });
    });

    test('is proved to travel for ever past one', () => {
      expect(verdictWith(`30.F2000$${ship}2000$30.F`)).toMatchObject({ certainty: 'proved', period: 5648 });
    });
  });

  test('a blinker beside a wall repeats from the start, though its trail does not', () => {
    expect(verdictOf('LifeHistory', '3A5.F')).toMatchObject({
      kind: 'stable',
      since: 0n,
      period: 2,
      population: 3n,
    });
  });

  test.each([
    ['LifeHistory', '.2AF$2A2B$.ED.F'],
    ['LifeSuper', '.F$.P$3A$.IK'],
    ['LifeSuper', 'F2.R$.HGM$.2AO$X.Q'],
    ['LifeInvestigator', '.2A$2A$.A'],
  ])('the search under %s on %s sees the same live cells', (rule, body) => {
    const world = read(rule, body);
    for (const generation of [1, 2, 3, 12]) {
      expect(livePlaces(advance(withoutMarkings(world), generation))).toEqual(
        livePlaces(advance(world, generation)),
      );
    }
  });
});

test('an Investigator egg keeps an otherwise empty board going', () => {
  expect(verdictOf('LifeInvestigator', 'I')).not.toMatchObject({ kind: 'extinct' });
});

describe('under rule tables', () => {
  test('a circuit has its true period, though its population never changes', () => {
    const { verdict } = fateOf(worldOfEntry(findEntry('wireworld-adder')));
    expect(verdict).toMatchObject({ kind: 'stable', certainty: 'proved', since: 0n, period: 32 });
  });

  test('a wire is not still until its electron has run off the end', () => {
    expect(verdictOf('WireWorld', 'BA200C')).toMatchObject({ kind: 'stable', since: 202n, period: 1 });
  });

  test('Langton’s ant builds its highway for ever', () => {
    expect(fateOf(read('Langtons-Ant', 'B')).verdict).toMatchObject({
      kind: 'growing',
      cellsPerPeriod: 12,
      period: 104,
    });
  }, 60_000);

  // State 1 lays state 2 as it goes east. States 3 and 4 are the digits of a counter, and 5 and 6 the same with a carry.
  const TABLE = `@RULE Counting
@TABLE
n_states:7
neighborhood:oneDimensional
symmetries:none
var a={0,1,2,3,4,5,6}
var b={0,1,2,3,4,5,6}
var carry={0,5}
0,1,a,1
1,a,b,2
3,carry,a,4
6,carry,a,4
4,carry,a,5
5,carry,a,4
5,a,b,3
`;

  test('a lone front is seen to grow', () => {
    expect(verdictOf('Counting', 'A', TABLE)).toMatchObject({ kind: 'growing', rate: 1 });
  });

  test('growth is not promised while a counter runs, whose end nobody has seen', () => {
    expect(verdictOf('Counting', '60C5.A', TABLE).kind).toBe('unknown');
  }, 60_000);
});
