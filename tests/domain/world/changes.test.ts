import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countsOf, keepEmptyCounts, knownCounts } from '../../../domain/cells/counts.ts';
import { draftOf, gridBounds, reserveDraft } from '../../../domain/cells/grid.ts';
import { rect } from '../../../domain/cells/geometry.ts';
import { clearArea, stamp } from '../../../domain/world/areas.ts';
import { changesBetween, withChanges } from '../../../domain/world/changes.ts';
import { setCells } from '../../../domain/world/edit.ts';
import { randomWorld } from '../../../domain/world/soup.ts';
import { occupiedBox, sameCells, treeOf } from '../../../domain/world/world.ts';
import { check, GLIDER, worldOf } from '../../support/worlds.ts';

const { rule, topology } = worldOf('.', 'B2/S/C3:T75,50');
const soup = () => randomWorld(rule, topology, { seed: 1, density: 0.2, width: 75, height: 50 });

const place = fc.record({ x: fc.bigInt(0n, 72n), y: fc.bigInt(0n, 47n) });
const anyEdit = fc.oneof(
  fc.tuple(fc.array(place), fc.nat(2)).map(
    ([cells, state]) =>
      (world) =>
        setCells(world, cells, state),
  ),
  place.map((at) => (world) => stamp(world, treeOf(worldOf(GLIDER)), at)),
  fc.tuple(place, place).map(
    ([at, size]) =>
      (world) =>
        clearArea(world, rect(at.x - 9n, at.y - 9n, size.x + 1n, size.y + 1n)),
  ),
);

test('edits carry the counts of a board along, and their changes make the same board again', () => {
  check(
    fc.property(fc.array(anyEdit, { maxLength: 4 }), (edits) => {
      const original = soup();
      countsOf(original.grid);
      const edited = edits.reduce((world, edit) => edit(world), original);
      expect(knownCounts(edited.grid)).toEqual(countsOf({ ...edited.grid }));
      expect(sameCells(withChanges(original, changesBetween(original, edited, Infinity)), edited)).toBe(true);
    }),
  );
});

test('the counts give the same bounds as a look at every cell', () => {
  check(
    fc.property(fc.array(anyEdit, { maxLength: 3 }), (edits) => {
      const empty = worldOf('.', 'B2/S/C3:T75,50');
      keepEmptyCounts(empty.grid);
      const edited = edits.reduce((world, edit) => edit(world), empty);
      expect(knownCounts(edited.grid)).toEqual(countsOf({ ...edited.grid }));
      expect(occupiedBox(edited)).toEqual(gridBounds(edited.grid));
    }),
  );
});

test('reserved memory serves one draft, which is a true copy', () => {
  const { grid } = soup();
  reserveDraft(grid.words.length);
  const [first, second] = [draftOf(grid), draftOf(grid)];
  first.words.fill(0);
  expect(second).toEqual(grid);
  reserveDraft(grid.words.length);
  expect(draftOf(grid)).toEqual(grid);
});

test('there is no list of changes past the limit, or for another rule, board or generation', () => {
  const empty = worldOf('.', 'B3/S23:T9,9');
  const glider = worldOf(GLIDER, 'B3/S23:T9,9');
  expect(changesBetween(empty, glider, 5)).toHaveLength(5);
  expect(changesBetween(empty, glider, 4)).toBeUndefined();
  for (const other of [
    worldOf('.', 'B36/S23:T9,9'),
    worldOf('.', 'B3/S23:P9,9'),
    { ...empty, generation: 1n },
  ])
    expect(changesBetween(empty, other, 5)).toBeUndefined();
});
