// The neighbourhoods of rule tables, and the symmetries that each can have.
import type { BlockPlace } from '../tree/tree.ts';

export interface Neighbourhood {
  readonly name: string;
  /** The neighbours in the order that a transition lists them, which goes round the cell. */
  readonly ring: readonly BlockPlace[];
  /** Besides `none` and `permute`, which all have. */
  readonly symmetries: readonly string[];
}

export const NEIGHBOURHOODS: readonly Neighbourhood[] = [
  {
    name: 'Moore',
    ring: [0, 1, 2, 3, 4, 5, 6, 7],
    symmetries: ['rotate4', 'rotate8', 'reflect_horizontal', 'rotate4reflect', 'rotate8reflect'],
  },
  { name: 'vonNeumann', ring: [0, 2, 4, 6], symmetries: ['rotate4', 'reflect_horizontal', 'rotate4reflect'] },
  {
    name: 'hexagonal',
    ring: [0, 2, 3, 4, 6, 7],
    symmetries: ['rotate2', 'rotate3', 'rotate6', 'rotate6reflect'],
  },
  { name: 'oneDimensional', ring: [6, 2], symmetries: ['reflect'] },
];

/** Every turn and mirror image of a ring that a symmetry allows. `permute` is not expanded in this way. */
export function imagesOf<T>(ring: readonly T[], symmetry: string): T[][] {
  const { length } = ring;
  // In one dimension, a reflection is a half turn.
  const turns = symmetry === 'reflect' ? 2 : Number(/\d/.exec(symmetry)?.[0] ?? 1);
  const senses = symmetry.includes('reflect') ? [1, -1] : [1];
  return senses.flatMap((sense) =>
    Array.from({ length: turns }, (_, turn) =>
      ring.map((_item, i) => ring[(length + sense * i + (turn * length) / turns) % length]!),
    ),
  );
}
