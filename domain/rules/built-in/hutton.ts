// Tim Hutton's extension (2008) of von Neumann's rule, in which one wire can write a cell and then draw back. While it
// writes, its tip is an excited ordinary arrow for a 1, and an excited special arrow for a 0.
import type { CellState } from '../../cells/cell.ts';
import {
  CONFLUENT,
  count,
  CROSSING,
  EXCITED,
  feeds,
  GROUND,
  headingOf,
  isArrow,
  isExcited,
  isOrdinary,
  isOrdinaryInput,
  isOutput,
  isSensitised,
  ORDINARY,
  pointsIn,
  quiet,
  sendsEither,
  sendsOrdinary,
  sendsSpecial,
  SENSITISED,
  SPECIAL,
  type Around,
} from './von-neumann-states.ts';
import { CONSTRUCTION, nextArrow, nextConfluent, nextCrossing } from './von-neumann.ts';

/** Of several arrows that write to one cell, the first on these sides counts. */
const WRITERS = [2, 3, 0, 1];
/** Where the rule does not say what a cell that has lost its writer becomes, these are what Golly gives. */
const ABANDONED: Readonly<Record<CellState, CellState>> = { 5: 7, 6: 17, 7: 15, 8: 8 };

const turned = (arrow: CellState, turns: number) =>
  arrow - headingOf(arrow) + ((headingOf(arrow) + turns) & 3);

/** A new arrow's heading is relative to that of its writer. */
function nextUnbuilt(state: CellState, around: Around): CellState {
  const side = WRITERS.find((candidate) => sendsEither(around[candidate]!, candidate));
  const bit = count(around, sendsOrdinary) ? 1 : 0;
  const built = CONSTRUCTION[state]![bit];
  if (side === undefined) return ABANDONED[state] ?? built;
  const writer = around[side]!;
  if (state === GROUND && !bit) return ORDINARY + headingOf(writer);
  if (built === SPECIAL) return writer + SPECIAL - ORDINARY - EXCITED;
  return isArrow(built) ? turned(built, headingOf(writer)) : built;
}

function nextOrdinary(arrow: CellState, around: Around): CellState {
  const next = nextArrow(arrow, around);
  if (next === GROUND) return GROUND;
  const target = around[headingOf(arrow)]!;
  const written = isSensitised(target) ? CONSTRUCTION[target]![Number(isExcited(arrow))]! : GROUND;
  if (written === CONFLUENT) return isExcited(next) ? SENSITISED : GROUND;
  const isQuietSpecial = target >= SPECIAL && target < SPECIAL + EXCITED;
  if (isExcited(next)) return isOrdinary(written) || isQuietSpecial ? GROUND : next;
  const writesZero = isExcited(arrow) && target < 4;
  return writesZero ? arrow + SPECIAL - ORDINARY : next;
}

function nextSpecial(arrow: CellState, around: Around): CellState {
  const target = around[headingOf(arrow)]!;
  if (!isExcited(arrow)) return nextArrow(arrow, around);
  const isTip = isSensitised(target) && count(around, isOrdinaryInput);
  if (isTip) {
    const ordinary = ORDINARY + headingOf(arrow);
    const isFed = count(around, sendsOrdinary);
    if (CONSTRUCTION[target]![0] < ORDINARY) return isFed ? ordinary + EXCITED : arrow;
    return isFed ? GROUND : ordinary;
  }
  if (target === GROUND) return feeds(arrow, around, sendsSpecial) ? arrow : quiet(arrow);
  return nextArrow(arrow, around);
}

export function nextHutton(state: CellState, around: Around): CellState {
  if (state < ORDINARY) return nextUnbuilt(state, around);
  if (isArrow(state)) return isOrdinary(state) ? nextOrdinary(state, around) : nextSpecial(state, around);
  const wiresCross = count(around, pointsIn) === 2 && count(around, isOutput) === 2;
  const isCrossing = state >= CROSSING || (state === CONFLUENT && wiresCross);
  return isCrossing ? nextCrossing(around) : nextConfluent(state, around);
}
