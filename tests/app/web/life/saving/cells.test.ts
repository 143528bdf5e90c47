import fc from 'fast-check';
import { expect, test } from 'vitest';
import { smallCells } from '../../../../../app/web/life/saving/cells.ts';
import { worldOfCells } from '../../../../../app/web/life/worker/storage-jobs.ts';
import { setCells } from '../../../../../domain/world/edit.ts';
import { PLANE, ruleAndTopologyOf } from '../../../../../domain/world/topology.ts';
import { emptyWorld } from '../../../../../domain/world/world.ts';
import { cellsOf, check, GLIDER, worldOf } from '../../../../support/worlds.ts';

const SETTINGS = [
  'B3/S23',
  'B3/S23:T40,40',
  'B2-a/S12:P41,77',
  'B2/S/C3',
  'B2/S345/C200:T50,40',
  'B01/S2:T40,40',
];

test('a small world comes back exactly, wherever it lies and even if it is empty', () => {
  const cell = fc.record({ x: fc.bigInt(0n, 39n), y: fc.bigInt(0n, 39n), state: fc.nat(255) });
  const offset = fc.constantFrom(0n, -20n, 10n ** 30n);
  check(
    fc.property(
      fc.constantFrom(...SETTINGS),
      fc.array(cell),
      offset,
      fc.bigInt(0n, 2n),
      (setting, cells, far, generation) => {
        const { rule, topology = PLANE } = ruleAndTopologyOf(setting);
        const shift = topology === PLANE ? far : 0n;
        const world = cells.reduce(
          (drawn, { x, y, state }) => setCells(drawn, [{ x: x + shift, y: y - shift }], state % rule.states),
          { ...emptyWorld(rule, topology), generation },
        );
        const back = worldOfCells(smallCells(world));
        expect([back.rule.notation, back.topology, back.generation]).toEqual([
          rule.notation,
          topology,
          generation,
        ]);
        expect(cellsOf(back)).toEqual(cellsOf(world));
      },
    ),
    200,
  );
});

test('text that was cut short is refused, and never read as a smaller pattern', () => {
  const text = smallCells(worldOf(GLIDER)).trimEnd();
  for (let length = 0; length < text.length; length++) {
    expect(() => worldOfCells(text.slice(0, length)), text.slice(0, length)).toThrow();
  }
});
