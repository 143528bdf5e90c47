import { describe, expect, test } from 'vitest';
import { documentOfEntry } from '../../../domain/document/index.ts';
import { advance } from '../../../domain/engine/advance.ts';
import { encloses, rect } from '../../../domain/cells/geometry.ts';
import { nameOfRule } from '../../../domain/rules/named.ts';
import { boundingBox, population } from '../../../domain/world/world.ts';
import { ENTRIES, findEntry, namesOf } from '../../../domain/patterns/catalogue.ts';
import { LISTINGS } from '../../../domain/patterns/collection.ts';
import { describeClaim } from '../../../domain/patterns/claim.ts';
import { miniatureOf, openingOf, worldOfEntry } from '../../../domain/patterns/opening.ts';
import { FIRST_STEPS } from '../../../domain/patterns/shelves.ts';
import { render } from '../../../domain/text/message.ts';
import RELEASED_IDS from './fixtures/ids-v1.json' with { type: 'json' };

describe('the catalogue', () => {
  test('keeps every id that a link may hold', () => {
    expect(RELEASED_IDS.map((id) => findEntry(id)?.id)).toEqual(RELEASED_IDS);
  });

  test('has at least 150 different patterns, and a dozen to start with', () => {
    expect(ENTRIES.length).toBeGreaterThanOrEqual(150);
    expect(new Set(ENTRIES.map(({ rule, cells }) => `${rule} ${cells}`)).size).toBe(ENTRIES.length);
    expect(FIRST_STEPS.filter(findEntry)).toHaveLength(12);
  });

  test('gives no name to two patterns', () => {
    const names = LISTINGS.flatMap((entry) => [...new Set(namesOf(entry))]).sort();
    expect(names.filter((name, i) => names[i + 1] === name)).toEqual([]);
  });

  test('writes each rule as the menu does, Modified Life among them', () => {
    const names = ENTRIES.filter(({ rule }) => rule).map(({ rule }) => nameOfRule(rule));
    expect(names).not.toContain(undefined);
    expect(names).toContain('Modified Life');
  });

  test.each([
    ['Gosper Glider Gun', 'gosper-glider-gun'],
    ['  R_pentomino ', 'r-pentomino'],
    ["kok's galaxy", 'koks-galaxy'],
    ['LWSS', 'lightweight-spaceship'],
    ['2x2 glider', 'two-by-two-glider'],
    ['glide', undefined],
    ['', undefined],
    ['constructor', undefined],
  ])('finds “%s” as %s', (name, id) => expect(findEntry(name)?.id).toBe(id));
});

describe('opening', () => {
  test('gives every entry its own rule, and a view that holds it', () => {
    for (const entry of ENTRIES) {
      const { world, view } = openingOf(entry);
      expect(world.rule.notation).toBe(entry.rule ?? 'B3/S23');
      expect(population(world), entry.id).toBe(population(worldOfEntry(entry)));
      expect(view ? encloses(view, boundingBox(world)) : world.topology.kind === 'torus', entry.id).toBe(
        true,
      );
    }
  });

  test('gives every ship a torus that it can circle unharmed, as a board and as a miniature', () => {
    for (const entry of ENTRIES.filter(({ claim }) => claim.kind === 'travels')) {
      for (const world of [openingOf(entry).world, miniatureOf(entry)]) {
        const lap = advance(world, entry.claim.period * world.topology.width);
        expect(lap.grid.words, entry.id).toEqual(world.grid.words);
      }
    }
  });

  test('marks a circuit’s input and output, in view, and stops where a Herschel comes out', () => {
    const directionOf = (entry) => documentOfEntry(entry, worldOfEntry(entry));
    expect(directionOf(findEntry('r64'))).toMatchObject({
      marks: [
        { text: 'Input', x: 1, y: 12 },
        { text: 'Output', x: 12, y: 22 },
      ],
      loop: { stop: 64 },
    });
    for (const entry of ENTRIES) {
      for (const { x, y, width, height } of directionOf(entry).marks ?? [])
        expect(encloses(openingOf(entry).view, rect(x, y, width, height)), entry.id).toBe(true);
    }
  });

  test('follows a puffer but not a gun', () => {
    expect(openingOf(findEntry('puffer-1')).follow).toBe(true);
    expect(openingOf(findEntry('gosper-glider-gun')).follow).toBe(false);
  });
});

test.each([
  ['block', 'Still life', 'Never changes.'],
  ['pulsar', 'Period 3', 'Repeats every 3 generations.'],
  ['glider', 'c/4 diagonal', 'Moves 1 cell diagonally every 4 generations.'],
  ['lwss', 'c/2 straight', 'Moves 2 cells in a straight line every 4 generations.'],
  ['weekender', '2c/7 straight', 'Moves 2 cells in a straight line every 7 generations.'],
  ['moon', 'c straight', 'Moves one cell in every generation.'],
  ['sir-robin', '(2,1)c/6 oblique', 'Moves 2 along and 1 across every 6 generations.'],
  ['acorn', 'Lasts 5,206', 'Settles after 5,206 generations.'],
  ['diehard', 'Dies at 130', 'Dies out after 130 generations.'],
  ['gosper-gun', '+5 every 30', 'Gains 5 cells every 30 generations.'],
])('the claim of %s reads “%s”', (name, short, plain) => {
  const wording = describeClaim(findEntry(name).claim);
  expect([render(wording.short), render(wording.plain)]).toEqual([short, plain]);
});
