// Makes rules of the three functions in which von Neumann's constructors and their successors run.
import type { CellState } from '../../cells/cell.ts';
import { msg, type Message } from '../../text/message.ts';
import { HEADINGS } from '../orientations.ts';
import { diagramOfFunction, treeRule } from '../tree/diagram.ts';
import { CENTRE, type BlockPlace, type TreeRule } from '../tree/tree.ts';
import {
  CONFLUENT,
  CROSSING,
  EXCITED,
  GROUND,
  headingOf,
  isArrow,
  isExcited,
  isOrdinary,
  isSensitised,
  ORDINARY,
  pointsIn,
  sendsConfluent,
  sendsEither,
  type Around,
} from './von-neumann-states.ts';

/** East, north, west and south. */
const PLACES: readonly BlockPlace[] = [2, 0, 6, 4];

/** The signals that a sensitised cell has had so far. */
const SIGNALS = ['1', '10', '11', '100', '101', '110', '111', '1000'];
const CONFLUENT_NAMES = [
  msg('Confluent'),
  msg('Confluent, about to fire'),
  msg('Confluent, firing'),
  msg('Confluent, firing twice'),
  msg('Crossing, firing across'),
  msg('Crossing, firing up or down'),
  msg('Crossing, firing both ways'),
];
const CONFLUENT_COLOURS = [0xb08a2e, 0xe0a81c, 0xffc400, 0xff9d00, 0x19c2c2, 0x19c2c2, 0x4be0e0];

function nameOf(state: CellState): Message {
  if (state === GROUND) return msg('Empty');
  if (isSensitised(state)) return msg('Being built from {signals}', { signals: SIGNALS[state - 1]! });
  if (!isArrow(state)) return CONFLUENT_NAMES[state - CONFLUENT]!;
  const heading = HEADINGS[PLACES[headingOf(state)]! / 2]!;
  const name = isOrdinary(state)
    ? msg('Ordinary arrow, facing {heading}', { heading })
    : msg('Special arrow, facing {heading}', { heading });
  return isExcited(state) ? msg('{name}, excited', { name }) : name;
}

function colourOf(state: CellState): number | undefined {
  if (state === GROUND) return undefined;
  if (isSensitised(state)) return 0xff6a2b;
  if (!isArrow(state)) return CONFLUENT_COLOURS[state - CONFLUENT];
  if (isOrdinary(state)) return isExcited(state) ? 0x12c95b : 0x6279c4;
  return isExcited(state) ? 0xf23be0 : 0xc45a62;
}

/** All that a cell can tell about a neighbour. Only Hutton's arrows read the cell that they point at. */
function lookOf(state: CellState, side: number, centre: CellState, readsTarget: boolean): number | string {
  if (readsTarget && isArrow(centre) && headingOf(centre) === side) return state;
  if (sendsEither(state, side)) return state;
  if (centre < ORDINARY) return 'nothing';
  if (isArrow(centre) && sendsConfluent(state, side)) return 'signal';
  if (pointsIn(state, side) && (readsTarget || centre >= CONFLUENT)) return state;
  return centre >= CONFLUENT && isArrow(state) ? 'output' : 'nothing';
}

/** Arrows are numbered from east, anticlockwise. A quarter turn also swaps the crossings that carry one signal. */
const FACING_STATES = [
  ...[0, 1, 2, 3].map((kind) => [1, 0, 3, 2].map((side) => ORDINARY + EXCITED * kind + side)),
  [CROSSING, CROSSING + 1, CROSSING, CROSSING + 1],
];

export function constructorRule(
  notation: string,
  states: number,
  next: (state: CellState, around: Around) => CellState,
  readsTarget = false,
): TreeRule {
  const diagram = diagramOfFunction({
    states,
    inputs: [CENTRE, ...PLACES],
    next: (state, neighbours) =>
      next(
        state,
        PLACES.map((place) => neighbours[place]!),
      ),
    looksLike: (state, place, centre) => lookOf(state, PLACES.indexOf(place), centre, readsTarget),
  });
  const all = Array.from({ length: states }, (_, state) => state);
  return treeRule(diagram, {
    notation,
    names: all.map(nameOf),
    colours: all.map(colourOf),
    facingStates: FACING_STATES,
  });
}
