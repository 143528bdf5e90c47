import fc from 'fast-check';
import { expect } from 'vitest';
import { readPattern } from '../../../domain/formats/read.ts';
import { setCells } from '../../../domain/world/edit.ts';
import { ruleOf } from '../../../domain/rules/notation.ts';
import { PLANE } from '../../../domain/world/topology.ts';
import { emptyWorld } from '../../../domain/world/world.ts';
import { unwrap } from '../../../domain/text/problem.ts';
import { cellsOf } from '../../support/worlds.ts';

export const read = (input, options?) => unwrap(readPattern(input, options));
export const noticesOf = (input, options?) => read(input, options).notices.map(({ message }) => message);

export function refusalOf(input, options?) {
  const result = readPattern(input, options);
  return result.ok ? `read as ${result.value.format}` : result.error.message;
}

/** All that makes a world what it is, in a form whose differences can be read. */
export const described = (world) => ({
  rule: world.rule.notation,
  topology: world.topology,
  generation: world.generation,
  cells: cellsOf(world),
});

export const expectSameWorld = (actual, expected) => expect(described(actual)).toEqual(described(expected));

export const MAP_RULE = `MAP${'AR+/YXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgA'.repeat(2).slice(0, 85)}A`;
const RULES = [
  'B3/S23',
  'B36/S23',
  'B2/S',
  'B2-a/S12',
  'B2/S013V',
  '/2/3',
  '345/2/4',
  '23/3/256',
  MAP_RULE,
].map(ruleOf);

const side = fc.integer({ min: 1, max: 70 });
const topologies = fc.oneof(
  fc.constant(PLANE),
  fc.record({ kind: fc.constantFrom('torus', 'walls'), width: side, height: side }),
);
const corners = fc.oneof(
  fc.bigInt(-40n, 40n),
  fc.bigInt(-(2n ** 54n), 2n ** 54n),
  fc.bigInt(-(2n ** 90n), 2n ** 90n),
);
const cells = fc.array(fc.tuple(fc.nat(69), fc.nat(20), fc.integer({ min: 1, max: 20 }), fc.nat(254)), {
  maxLength: 12,
});

/** Worlds of every kind. On the plane, they have up to two clusters of cells, which `corner` may put far apart. */
export const worlds = (corner = corners) =>
  fc
    .tuple(
      fc.constantFrom(...RULES),
      topologies,
      fc.array(fc.tuple(corner, corner, cells), { maxLength: 2 }),
      fc.bigInt(0n, 10n ** 20n),
    )
    .map(([rule, topology, clusters, generation]) => {
      let world = emptyWorld(rule, topology);
      for (const [left, top, runs] of clusters) {
        for (const [x, y, length, state] of runs) {
          const place = (_, i) =>
            topology === PLANE
              ? { x: left + BigInt(x + i), y: top + BigInt(y) }
              : { x: (x + i) % topology.width, y: y % topology.height };
          world = setCells(world, Array.from({ length }, place), 1 + (state % (rule.states - 1)));
        }
      }
      return { ...world, generation: generation % 3n ? generation : 0n };
    });

export const compactWorlds = () => worlds(fc.bigInt(-40n, 40n));
