// Chris Langton's ant (1986). States 0 and 1 are bare squares, 2 to 5 an ant on state 0, and 6 to 9 one on state 1.
import type { CellState } from '../../cells/cell.ts';
import { msg } from '../../text/message.ts';
import { HEADINGS } from '../orientations.ts';
import { diagramOfFunction, treeRule, VON_NEUMANN_INPUTS } from '../tree/diagram.ts';
import type { TreeRule } from '../tree/tree.ts';

const FIRST_ANT = 2;
/** The headings are numbered clockwise from north. */
const SIDES = [0, 1, 2, 3];

const isAnt = (state: CellState) => state >= FIRST_ANT;
const squareUnder = (ant: CellState) => (ant - FIRST_ANT) >> 2;
const headingOf = (ant: CellState) => (ant - FIRST_ANT) & 3;
/** It turns right on an empty square, and left on a marked one. */
const headingAfterTurn = (ant: CellState) => (headingOf(ant) + (squareUnder(ant) ? 3 : 1)) & 3;
const arrivesFrom = (side: number, state: CellState) =>
  isAnt(state) && headingAfterTurn(state) === (side ^ 2);

/** Ants that step onto one square together all vanish. */
function next(state: CellState, neighbours: readonly CellState[]): CellState {
  const square = isAnt(state) ? 1 - squareUnder(state) : state;
  const arrivals = SIDES.filter((side) => arrivesFrom(side, neighbours[2 * side]!));
  return arrivals.length === 1 ? FIRST_ANT + 4 * square + (arrivals[0]! ^ 2) : square;
}

export function langtonsAnt(): TreeRule {
  const looksLike = (state: CellState, place: number) => Number(arrivesFrom(place / 2, state));
  return treeRule(diagramOfFunction({ states: 10, inputs: VON_NEUMANN_INPUTS, next, looksLike }), {
    notation: 'Langtons-Ant',
    names: [
      msg('Empty'),
      msg('Marked square'),
      ...HEADINGS.map((heading) => msg('Ant on an empty square, facing {heading}', { heading })),
      ...HEADINGS.map((heading) => msg('Ant on a marked square, facing {heading}', { heading })),
    ],
    facingStates: [0, 1].map((square) => SIDES.map((heading) => FIRST_ANT + 4 * square + heading)),
    colours: [undefined, undefined, ...SIDES.map(() => 0xe5484d), ...SIDES.map(() => 0xf08c1a)],
  });
}
