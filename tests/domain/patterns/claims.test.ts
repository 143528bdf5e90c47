import { describe, expect, test } from 'vitest';
import { advance, trace } from '../../../domain/engine/advance.ts';
import { boundingBox, cellAt, liveCells, population, sameCells } from '../../../domain/world/world.ts';
import {
  combine,
  crop,
  fateOf,
  identify,
  readPattern,
  rotate,
  flip,
  translate,
} from '../../../domain/index.ts';
import { ENTRIES, findEntry } from '../../../domain/patterns/catalogue.ts';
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

const read = (text) => readPattern(text).value.world;
const atOrigin = (world) => translate(world, -boundingBox(world).x, -boundingBox(world).y);
const without = (world, part) => combine(world, part, 'xor');
const HERSCHELS = [0, 1, 2, 3]
  .map((turns) => rotate(read('o$obo$3o$2bo!'), turns))
  .flatMap((turned) => [turned, flip(turned)]);

/** What a world holds in a signal's box, which must be that signal. */
function signalIn(world, { name, ...box }) {
  const signal = crop(world, box);
  if (name === 'glider') expect(identify(signal).apgcode).toBe('xq4_153');
  else expect(HERSCHELS.some((herschel) => sameCells(herschel, atOrigin(signal)))).toBe(true);
  return signal;
}

/** Each glider of a salvo, by the top-left corner of its three rows and columns. */
function glidersIn(world) {
  const { width, height } = boundingBox(world);
  const corners = Array.from({ length: Number(width * height) }, (_, at) => ({
    x: at % Number(width),
    y: Math.floor(at / Number(width)),
  }));
  return corners
    .map((corner) => crop(world, { ...corner, width: 3, height: 3 }))
    .filter((part) => population(part) === 5n);
}

const CONFIRM = {
  circuit(world, { input, output, after }) {
    const circuit = without(world, signalIn(world, input));
    expect(sameCells(advance(circuit), circuit)).toBe(true);
    const later = advance(world, after);
    if (!output)
      return expect([advance(world, after - 1), later].map((at) => sameCells(at, circuit))).toEqual([
        false,
        true,
      ]);
    // Once the output is taken away the circuit recovers, and only gliders are left over.
    const rest = advance(without(later, signalIn(later, output)), 400);
    expect(sameCells(combine(rest, circuit, 'and'), circuit)).toBe(true);
    const spare = fateOf(without(rest, circuit)).census?.rows ?? [];
    expect(spare.filter(({ apgcode }) => apgcode !== 'xq4_153')).toEqual([]);
    if (output.name === 'glider') expect(populationAt(world, after + 400)).toBe(Number(population(world)));
  },

  builds(world, { object, gliders, after }) {
    const rewound = glidersIn(world).map((glider) => {
      const { dx, dy } = identify(glider);
      return translate(glider, -50 * dx, -50 * dy);
    });
    expect(rewound).toHaveLength(gliders);
    expect(
      sameCells(
        advance(
          rewound.reduce((all, glider) => combine(all, glider)),
          200,
        ),
        world,
      ),
    ).toBe(true);
    const { apgcode } = identify(worldOfEntry(findEntry(object)));
    expect(apgcode).toMatch(/^x/);
    expect(identify(advance(world, after)).apgcode).toBe(apgcode);
    expect(fateOf(world).verdict.since).toBe(BigInt(after));
  },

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
