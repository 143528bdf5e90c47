import { ALIVE, DEAD, type CellState } from '../cells/cell.ts';

/** A cell's next state, from its own and its eight neighbours' (clockwise from north). Must be pure. */
export type RuleFunction = (state: CellState, neighbours: readonly CellState[]) => CellState;

/** A rule function compiled to plain data, so that a world can be posted to a worker. */
export interface Rule {
  /** The canonical rule string, such as `B3/S23`. Equal strings mean equal rules. */
  readonly notation: string;
  /** 2, or up to 256 for a Generations rule. */
  readonly states: number;
  /** @internal For each 3×3 block of live cells (see `tableIndex`), 1 if its centre is born or survives. */
  readonly table: Uint8Array;
}

/** A block is nine bits in reading order, from north-west (256) to south-east (1), as in MAP rule strings. */
export const CENTRE_BIT = 16;
export const NEIGHBOUR_BITS = [128, 64, 8, 1, 2, 4, 32, 256] as const;

export function tableIndex(state: CellState, neighbours: readonly CellState[]): number {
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

/** The definition of every rule: what one cell becomes, given its neighbours clockwise from north. */
export function nextState(rule: Rule, state: CellState, neighbours: readonly CellState[]): CellState {
  const dying = state > ALIVE;
  if (!dying && rule.table[tableIndex(state, neighbours)]) return ALIVE;
  return state === DEAD ? DEAD : (state + 1) % rule.states;
}

/** B0: empty space comes alive, which only a finite board can hold. */
export const bornFromNothing = (rule: Rule): boolean => rule.table[0] === 1;
