// Brian Silverman's WireWorld (1987).
import type { CellState } from '../../cells/cell.ts';
import { msg } from '../../text/message.ts';
import { diagramOfFunction, MOORE_INPUTS, treeRule } from '../tree/diagram.ts';
import type { TreeRule } from '../tree/tree.ts';

const [EMPTY, HEAD, TAIL, WIRE] = [0, 1, 2, 3];

function next(state: CellState, neighbours: readonly CellState[]): CellState {
  if (state === EMPTY) return EMPTY;
  if (state === HEAD) return TAIL;
  if (state === TAIL) return WIRE;
  const heads = neighbours.filter((neighbour) => neighbour === HEAD).length;
  return heads === 1 || heads === 2 ? HEAD : WIRE;
}

export const wireWorld = (): TreeRule =>
  treeRule(
    diagramOfFunction({
      states: 4,
      inputs: MOORE_INPUTS,
      next,
      looksLike: (state) => Number(state === HEAD),
    }),
    {
      notation: 'WireWorld',
      names: [msg('Empty'), msg('Electron head'), msg('Electron tail'), msg('Wire')],
      colours: [undefined, 0x1f86ff, 0xe5484d, 0xc98a2e],
      faintStates: [WIRE],
    },
  );
