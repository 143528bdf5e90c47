// The form of Life and its near relatives: a table over the 3×3 block of live cells, with or without dying states.
import {
  ALIVE,
  DEAD,
  nameWithDying,
  NEIGHBOUR_OFFSETS,
  nextWithDying,
  type CellState,
} from '../../cells/cell.ts';
import type { Orientation } from '../orientations.ts';
import type { Form, Rule, RuleFunction } from '../rule.ts';

export interface BlockRule extends Rule {
  /** For each block (see `tableIndex`), 1 if its centre is born or survives. */
  readonly table: Uint8Array;
}

export const isBlockRule = (rule: Rule): rule is BlockRule => (rule.form ?? 'block') === 'block';

/** A block is nine bits in reading order, from north-west (256) to south-east (1), as in MAP rule strings. */
export const CENTRE_BIT = 16;
export const NEIGHBOUR_BITS = [128, 64, 8, 1, 2, 4, 32, 256] as const;

function tableIndex(state: CellState, neighbours: readonly CellState[]): number {
  let index = state === ALIVE ? CENTRE_BIT : 0;
  for (let i = 0; i < 8; i++) if (neighbours[i] === ALIVE) index |= NEIGHBOUR_BITS[i]!;
  return index;
}

/** Asks a two-state function about all 512 blocks. */
export const tabulate = (next: RuleFunction): Uint8Array =>
  Uint8Array.from({ length: 512 }, (_, index) => {
    const stateAt = (bit: number) => (index & bit ? ALIVE : DEAD);
    return next(stateAt(CENTRE_BIT), NEIGHBOUR_BITS.map(stateAt));
  });

/**
 * Golly's convention for B0 on the plane: whenever empty space is alive, the cells are stored inverted. That is always
 * if it then survives, and otherwise in odd generations. So neither rule that steps the stored cells has B0.
 */
export function standInsFor({ notation, states, table }: BlockRule): BlockRule[] {
  const standIn = (turn: string, next: (block: number) => number) => ({
    notation: `${notation} ${turn}`,
    states,
    table: table.map((_, block) => next(block)),
  });
  return table[511]
    ? [standIn('inverted', (block) => 1 - table[511 - block]!)]
    : [standIn('even', (block) => 1 - table[block]!), standIn('odd', (block) => table[511 - block]!)];
}

function tableHasSymmetry(table: Uint8Array, orientation: Orientation): boolean {
  // A hexagon's turn takes two corners out of the block. They are no neighbours there, so they can be left out.
  const turnedBits = NEIGHBOUR_OFFSETS.map(([x, y]) => {
    const to = orientation({ x, y });
    return NEIGHBOUR_BITS[NEIGHBOUR_OFFSETS.findIndex(([dx, dy]) => dx === to.x && dy === to.y)] ?? 0;
  });
  for (let block = 0; block < table.length; block++) {
    let turned = block & CENTRE_BIT;
    for (let i = 0; i < turnedBits.length; i++) if (block & NEIGHBOUR_BITS[i]!) turned |= turnedBits[i]!;
    if (table[block] !== table[turned]) return false;
  }
  return true;
}

/** A MAP rule of 22 digits has six neighbours. */
const HEXAGONAL = /^(?!MAP).*H$|^MAP.{22}(\/\d+)?$/;

export const blockForm: Form<BlockRule> = {
  isValid: ({ table }) => ArrayBuffer.isView(table) && table.length === 512,
  behaviour(rule) {
    const { notation, states, table } = rule;
    const standIns = table[0] ? standInsFor(rule) : undefined;
    return {
      // The notation is written from the table, so rules with the same notation have the same table.
      id: notation,
      lattice: HEXAGONAL.test(notation) ? 'hexagonal' : 'square',
      reach: 1,
      neighbours: () => NEIGHBOUR_OFFSETS,
      next: (state, neighbours) => nextWithDying(state, table[tableIndex(state, neighbours)] === 1, states),
      hasSymmetry: (orientation) => tableHasSymmetry(table, orientation),
      emptyStaysEmpty: table[0] === 0,
      onPlane: standIns && (() => standIns),
      asBlockRule: rule,
      live: 'nonzero',
      hasDyingStates: states > 2,
      stateName: nameWithDying,
    };
  },
};
