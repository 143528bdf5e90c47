// The states that von Neumann's rule shares with its two extensions, numbered as pattern files number them.
import type { CellState } from '../../cells/cell.ts';

export const GROUND = 0;
/** States 1 to 8 are a cell under construction. */
export const SENSITISED = 1;
/** Arrows, four of each by the side that they face: ordinary ones, the same excited, special ones, the same excited. */
export const ORDINARY = 9;
export const SPECIAL = 17;
export const EXCITED = 4;
/** Plus 1 if it will be excited next, and plus 2 if it is excited now. */
export const CONFLUENT = 25;
/** The extensions' confluent cell that carries a signal across, one up or down, or both: plus 0, 1 or 2. */
export const CROSSING = 29;

/** The sides are numbered east 0, north 1, west 2 and south 3. */
const opposite = (side: number): number => side ^ 2;

/** The four neighbours, by side. */
export type Around = readonly CellState[];

export const isSensitised = (state: CellState): boolean => state >= SENSITISED && state < ORDINARY;
export const isArrow = (state: CellState): boolean => state >= ORDINARY && state < CONFLUENT;
export const isOrdinary = (state: CellState): boolean => state >= ORDINARY && state < SPECIAL;
export const headingOf = (arrow: CellState): number => (arrow - ORDINARY) & 3;
export const isExcited = (arrow: CellState): boolean => ((arrow - ORDINARY) & EXCITED) !== 0;
export const quiet = (arrow: CellState): CellState => (isExcited(arrow) ? arrow - EXCITED : arrow);

// Each of these asks about the neighbour on one side.
type Test = (state: CellState, side: number) => boolean;

export const pointsIn: Test = (state, side) => isArrow(state) && headingOf(state) === opposite(side);
export const isOutput: Test = (state, side) => isArrow(state) && !pointsIn(state, side);
export const isOrdinaryInput: Test = (state, side) => isOrdinary(state) && pointsIn(state, side);
export const sendsOrdinary: Test = (state, side) => state === ORDINARY + EXCITED + opposite(side);
export const sendsSpecial: Test = (state, side) => state === SPECIAL + EXCITED + opposite(side);
export const sendsEither: Test = (state, side) => sendsOrdinary(state, side) || sendsSpecial(state, side);
export const sendsConfluent: Test = (state, side) =>
  state >= CONFLUENT + 2 && state !== CROSSING + 1 - (side & 1);

export function count(around: Around, test: Test): number {
  let found = 0;
  for (let side = 0; side < 4; side++) found += Number(test(around[side]!, side));
  return found;
}

/** An arrow takes no signal from the cell that it points at. */
export const feeds = (arrow: CellState, around: Around, test: Test): boolean =>
  around.some((state, side) => side !== headingOf(arrow) && test(state, side));
