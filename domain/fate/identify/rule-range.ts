import { countBits } from '../../cells/arithmetic.ts';
import { ALIVE, NEIGHBOUR_OFFSETS } from '../../cells/cell.ts';
import { blockOf, HENSEL_LETTER } from '../../rules/block/arrangement.ts';
import { CENTRE_BIT, NEIGHBOUR_BITS, type BlockRule } from '../../rules/block/block.ts';
import { blockRule } from '../../rules/block/notation.ts';
import type { Work } from '../work.ts';
import type { PeriodicObject } from './identity.ts';
import { placeKey, type Phase } from './phases.ts';

/** For each index of a rule's table, which of the 102 isotropic transitions it is, such as `B3a`. */
function transitionNames(): string[] {
  const names = Array<string>(512);
  for (let arrangement = 0; arrangement < 256; arrangement++) {
    const name = `${countBits(arrangement)}${HENSEL_LETTER[arrangement]}`;
    names[blockOf(arrangement)] = `B${name}`;
    names[blockOf(arrangement) | CENTRE_BIT] = `S${name}`;
  }
  return names;
}

/** The 3×3 blocks that decide a cell in this phase. A dying cell goes on dying whatever is round it. */
function blocksIn(phase: Phase): Iterable<number> {
  const blocks = new Map<number, number>();
  const add = (place: number, bit: number) => blocks.set(place, (blocks.get(place) ?? 0) | bit);
  for (const { x, y, state } of phase) {
    if (state !== ALIVE) continue;
    add(placeKey(x, y), CENTRE_BIT);
    NEIGHBOUR_OFFSETS.forEach(([dx, dy], i) => add(placeKey(x - dx, y - dy), NEIGHBOUR_BITS[i]!));
  }
  for (const { x, y, state } of phase) if (state !== ALIVE) blocks.delete(placeKey(x, y));
  return blocks.values();
}

/** The isotropic rules in which an object of the plane runs alike. */
export function* ruleRange(
  phases: readonly Phase[],
  { table, states }: BlockRule,
): Work<Pick<PeriodicObject, 'minRule' | 'maxRule' | 'freeTransitions'>> {
  const names = transitionNames();
  const used = new Set(['B0']);
  for (const phase of phases) {
    for (const block of blocksIn(phase)) used.add(names[block]!);
    yield;
  }
  const withFree = (next: number) =>
    blockRule({ states, table: table.map((own, index) => (used.has(names[index]!) ? own : next)) }).notation;
  return { minRule: withFree(0), maxRule: withFree(1), freeTransitions: new Set(names).size - used.size };
}
