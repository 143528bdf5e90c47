import { describe, expect, test } from 'vitest';
import { advance, trace } from '../../../domain/engine/advance.ts';
import { boundingBox, cellAt, liveCells, population, sameCells } from '../../../domain/world/world.ts';
import { ENTRIES } from '../../../domain/patterns/catalogue.ts';
import { worldOfEntry } from '../../../domain/patterns/opening.ts';

const populationAt = (world, generation) => Number(population(advance(world, generation)));

const holdsAt = (world, cells, dx, dy) =>
  cells.every(({ x, y, state }) => cellAt(world, x + dx, y + dy).state === state);

/** The first return of the shape, and how far it has moved. */
function firstReturn(start, limit) {
  const cells = [...liveCells(start)];
  for (let period = 1, world = advance(start); period <= limit; period++, world = advance(world)) {
    const { x, y } = boundingBox(world);
    if (population(world) === population(start) && holdsAt(world, cells, x, y))
      return { period, dx: Number(x), dy: Number(y) };
  }
  return null;
}

/** A multiple of every period in the ashes. */
const ASH_PERIOD = 6;
/** By now every trail has fallen into its rhythm. */
const LATE = 8192;

const CONFIRM = {
  repeats(world, { period }, { board }) {
    if (!board) return expect(firstReturn(world, period)).toEqual({ period, dx: 0, dy: 0 });
    const returns = Array.from({ length: period }, (_, i) => sameCells(world, advance(world, i + 1)));
    expect(returns.indexOf(true) + 1).toBe(period);
  },

  travels: (world, { period, dx, dy }) => expect(firstReturn(world, period)).toEqual({ period, dx, dy }),

  vanishes(world, { after }) {
    expect(populationAt(world, after - 1)).toBeGreaterThan(0);
    expect(populationAt(world, after)).toBe(0);
  },

  settles(world, { after }) {
    const before = advance(world, after - 1);
    const settled = advance(before);
    const repeats = (from) => sameCells(from, advance(from, ASH_PERIOD));
    if (repeats(advance(settled, 60)))
      return expect([repeats(before), repeats(settled)]).toEqual([false, true]);
    // Gliders escape, so only the population can repeat.
    const { populations } = trace(before, 600);
    expect(populations.slice(ASH_PERIOD)).toEqual(populations.slice(0, -ASH_PERIOD));
    expect(Number(population(before))).not.toBe(populations[ASH_PERIOD - 1]);
  },

  grows(world, { cells, period, from = LATE }) {
    const late = advance(world, from);
    const { populations } = trace(late, 2 * period + 60);
    const gains = (span) => new Set(populations.slice(span).map((count, i) => count - populations[i]));
    expect(gains(period)).toEqual(new Set([cells]));
    for (let span = 1; span < period; span++)
      if (period % span === 0) expect(gains(span).size).toBeGreaterThan(1);
    expect(populationAt(late, 20 * period)).toBe(Number(population(late)) + 20 * cells);
  },

  quadratic(world, _, { rule }) {
    // The other rules grow by chaos, which HashLife cannot skip through.
    const time = rule ? 512 : 2 ** 15;
    expect(populationAt(world, 2 * time) / populationAt(world, time)).toBeCloseTo(4, 0);
  },

  replicates(world, { copies, after }) {
    const [cells, later] = [[...liveCells(world)], advance(world, after)];
    const found = [...liveCells(later)].filter(({ x, y }) =>
      holdsAt(later, cells, x - cells[0].x, y - cells[0].y),
    );
    expect(found).toHaveLength(copies);
    expect(Number(population(later))).toBe(copies * cells.length);
  },
};

describe('every entry does what it claims', () => {
  test.each(ENTRIES)('$id', (entry) => CONFIRM[entry.claim.kind](worldOfEntry(entry), entry.claim, entry));
});
