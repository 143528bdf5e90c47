// A marked rule as a decision diagram, so that it runs on the kernels of tree rules.
import { isIn } from '../../cells/cell.ts';
import { CENTRE_BIT, NEIGHBOUR_BITS } from '../block/block.ts';
import { diagramOfTally, treeRule } from '../tree/diagram.ts';
import { CENTRE, type TreeRule } from '../tree/tree.ts';
import { EXTENSIONS, neighbourhoodOf, type MarkedRule } from './marked.ts';

const PLACES = [0, 1, 2, 3, 4, 5, 6, 7];
/** A tally is the set of states seen, then the block of live cells so far, then the centre's state. */
const BLOCK_UNIT = 32;
const NEAR_UNIT = BLOCK_UNIT * 512;

/**
 * For each neighbour and each block filled in as far as that one, the first block that ends in the same way however
 * it is completed. Under Life that leaves a handful, one for each count.
 */
function equivalentBlocks(table: Uint8Array): Uint16Array[] {
  const equivalents: Uint16Array[] = [];
  let endings = Array.from(table, String);
  for (const place of PLACES.toReversed()) {
    const [later, bit] = [endings, NEIGHBOUR_BITS[place]!];
    const unfilled = NEIGHBOUR_BITS.slice(place + 1).reduce<number>((bits, next) => bits | next, 0);
    const first = new Map<string, number>();
    equivalents[place] = Uint16Array.from(later, (ending, block) => {
      if (!(block & unfilled) && !first.has(ending)) first.set(ending, block);
      return first.get(ending) ?? block;
    });
    endings = later.map((ending, block) => ending + later[block | bit]!);
  }
  return equivalents;
}

export function treeOfMarked({ notation, states, marking, plain }: MarkedRule): TreeRule {
  const extension = EXTENSIONS[marking];
  const neighbourhood = neighbourhoodOf(plain);
  const equivalents = equivalentBlocks(plain.table);
  const centreOf = (tally: number) => tally % BLOCK_UNIT;
  const blockOf = (tally: number) => Math.floor(tally / BLOCK_UNIT) % 512;
  const nearOf = (tally: number) => Math.floor(tally / NEAR_UNIT);
  const diagram = diagramOfTally<number>({
    states,
    inputs: [CENTRE, ...PLACES.filter((place) => isIn(neighbourhood, place))],
    start: 0,
    add(tally, state, place) {
      if (place === CENTRE)
        return state + (isIn(extension.counted(state), state) ? CENTRE_BIT * BLOCK_UNIT : 0);
      const centre = centreOf(tally);
      const block = blockOf(tally) | (isIn(extension.counted(centre), state) ? NEIGHBOUR_BITS[place]! : 0);
      const near = extension.simplified(centre, nearOf(tally) | (1 << state));
      return near * NEAR_UNIT + equivalents[place]![block]! * BLOCK_UNIT + centre;
    },
    next: (tally) => extension.next(centreOf(tally), nearOf(tally), plain.table[blockOf(tally)] === 1),
  });
  return treeRule(diagram, { notation, live: extension.live });
}
