import fc from 'fast-check';
import { vi } from 'vitest';
import { ruleFromFunction } from '../../domain/api/rules.ts';
import { dropCache } from '../../domain/engine/advance.ts';
import { setCells } from '../../domain/world/edit.ts';
import { referenceStep } from '../../domain/world/reference.ts';
import { ruleOf } from '../../domain/rules/notation.ts';
import { randomWorld } from '../../domain/world/soup.ts';
import { liveCells } from '../../domain/world/world.ts';
import { randomWords } from './random.ts';

/** Runs on the fallback, as a host without WebAssembly would. */
export function withoutWebAssembly(work) {
  dropCache();
  vi.stubGlobal('WebAssembly', undefined);
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  try {
    return work();
  } finally {
    warn.mockRestore();
    vi.unstubAllGlobals();
    dropCache();
  }
}

export const byReference = (world, generations) =>
  Array.from({ length: generations }).reduce((reached) => referenceStep(reached), world);

const counts = (from, to = 8) =>
  fc.subarray('012345678'.slice(from, to + 1).split('')).map((list) => list.join(''));

/** Rules of every family. Birth starts from `leastBirth` neighbours, since the plane cannot have B0. */
export const rules = (leastBirth) =>
  fc.oneof(
    fc.constantFrom('B3/S23', 'B2/S345', 'B2-a/S12', 'B2ce3-jr4tw/S1c23-q5k', '/2/3', '345/2/4').map(ruleOf),
    fc.tuple(counts(leastBirth), counts(0)).map(([b, s]) => ruleOf(`B${b}/S${s}`)),
    fc.tuple(counts(leastBirth, 4), counts(0, 4)).map(([b, s]) => ruleOf(`B${b}/S${s}V`)),
    fc.tuple(counts(leastBirth, 6), counts(0, 6)).map(([b, s]) => ruleOf(`B${b}/S${s}H`)),
    fc
      .tuple(counts(1), counts(0), fc.constantFrom(3, 4, 5, 8, 9, 21, 129, 256))
      .map(([b, s, states]) => ruleOf(`${s}/${b}/${states}`)),
    fc.nat().map((seed) => {
      const random = randomWords(seed);
      return ruleFromFunction((state, around) =>
        leastBirth && !state && !around.includes(1) ? 0 : random() & 1,
      );
    }),
  );

/** A soup in which, under a Generations rule, some cells are in early and late stages of dying. */
export function soupOf(rule, topology, seed, width, height, density = 0.4) {
  const soup = randomWorld(rule, topology, { seed, density, width, height });
  const cells = rule.states > 2 ? [...liveCells(soup)] : [];
  return [2, rule.states >> 1, rule.states - 2, rule.states - 1].reduce(
    (world, state, turn) =>
      cells.length
        ? setCells(
            world,
            cells.filter((_, i) => i % 9 === turn),
            state,
          )
        : world,
    soup,
  );
}

export const GOSPER_GUN = [
  '........................O',
  '......................O.O',
  '............OO......OO............OO',
  '...........O...O....OO............OO',
  'OO........O.....O...OO',
  'OO........O...O.OO....O.O',
  '..........O.....O.......O',
  '...........O...O',
  '............OO',
].join('/');

export const ACORN = '.O/...O/OO..OOO';
