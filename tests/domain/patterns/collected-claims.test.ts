// There are two thousand of these, so each check leaps to the generations that decide it.
import { expect, test } from 'vitest';
import { primeFactors } from '../../../domain/cells/arithmetic.ts';
import { advance, trace } from '../../../domain/engine/advance.ts';
import { cycleBetween } from '../../../domain/fate/cycle.ts';
import { searchFate } from '../../../domain/fate/fate.ts';
import { leastSpelling } from '../../../domain/formats/apgcode.ts';
import { combine, crop, identify, readPattern } from '../../../domain/index.ts';
import { nameKey, namesOf } from '../../../domain/patterns/catalogue.ts';
import { namesByCode } from '../../../domain/patterns/codes.ts';
import { COLLECTED, LISTINGS } from '../../../domain/patterns/collection.ts';
import { worldOfEntry } from '../../../domain/patterns/opening.ts';
import { withCells } from '../../../domain/patterns/whole.ts';
import { liveCells, population, sameCells } from '../../../domain/world/world.ts';

const count = (world) => Number(population(world));
const byName = new Map(LISTINGS.flatMap((listing) => namesOf(listing).map((key) => [key, listing])));
const worldNamed = (name) => worldOfEntry(withCells(byName.get(nameKey(name))));

/** Without waiting for the census. */
function verdictOf(world) {
  const search = searchFate(world);
  for (;;) {
    const { done, value } = search.next();
    if (done || value.fate) return (done ? value : value.fate).verdict;
  }
}

function cycles(world, { period, dx = 0, dy = 0 }) {
  const after = (generations) => cycleBetween(world, advance(world, generations));
  expect(after(period)).toEqual({ period, dx, dy });
  for (const prime of new Set(primeFactors(period))) expect(after(period / prime)).toBeNull();
}

/** By now every trail has fallen into its rhythm. */
const LATE = 2 ** 16;

const CONFIRM = {
  repeats: cycles,
  travels: cycles,
  unknown: (world, { cells }) => expect(count(world)).toBe(cells),
  vanishes: (world, { after }) =>
    expect([after - 1, after].map((generation) => count(advance(world, generation)) > 0)).toEqual([
      true,
      false,
    ]),
  settles: (world, { after }) =>
    expect(verdictOf(advance(world, after - 1))).toMatchObject({ kind: 'stable', since: BigInt(after) }),
  quadratic: (world) => expect(verdictOf(world)).toMatchObject({ kind: 'growing', order: 2 }),

  grows(world, { cells, period }) {
    const late = advance(world, LATE);
    if (count(advance(late, 8 * period)) - count(late) === 8 * cells) return;
    // Some ships change size with their phase, and the claim is then an average.
    expect(verdictOf(world).rate).toBeCloseTo(cells / period);
  },

  builds(world, { object, gliders, after }) {
    expect(count(world)).toBe(5 * gliders);
    CONFIRM.settles(world, { after });
    expect(identify(advance(world, after)).apgcode).toBe(identify(worldNamed(object)).apgcode);
  },

  circuit(world, { input, output, after }) {
    const without = (whole, signal) => {
      const cells = crop(whole, signal);
      expect(count(cells)).toBe(signal.name === 'glider' ? 5 : 7);
      return combine(whole, cells, 'xor');
    };
    const circuit = without(world, input);
    const later = advance(world, after);
    const rest = output ? advance(without(later, output), 400) : later;
    expect(sameCells(advance(circuit), circuit)).toBe(true);
    expect(sameCells(output ? combine(rest, circuit, 'and') : rest, circuit)).toBe(true);
  },
};

test.each(Object.keys(CONFIRM))('every collected entry that claims “%s” is right', (kind) => {
  const entries = COLLECTED.filter(({ claim }) => claim.kind === kind).map(withCells);
  const faults = entries.flatMap((entry) => {
    try {
      CONFIRM[kind](worldOfEntry(entry), entry.claim);
      return [];
    } catch (error) {
      return `${entry.id}: ${error.message}`;
    }
  });
  expect(entries.length).toBeGreaterThan(0);
  expect(faults).toEqual([]);
});

test('every code in the table of names spells a phase of the pattern of that name', () => {
  const faulty = Object.entries(namesByCode('B3/S23')).filter(([code, name]) => {
    const listing = byName.get(nameKey(name));
    const world = worldOfEntry(withCells(listing));
    const size = count(readPattern(code).value.world);
    const phases = [...trace(world, listing.claim.period).populations].flatMap((cells, i) =>
      cells === size ? [[...liveCells(advance(world, i + 1))]] : [],
    );
    const small = phases.map((cells) =>
      cells.map(({ x, y, state }) => ({ x: Number(x), y: Number(y), state })),
    );
    return leastSpelling(small, world.rule) !== code.slice(code.indexOf('_') + 1);
  });
  expect(faulty.map(([, name]) => name)).toEqual([]);
});
