import type { CellState } from '../cells/cell.ts';
import { CENTRE, type Diagram } from '../rules/tree.ts';

/** Whether a cell in this state stays in it, whichever of these states its neighbours are in. */
function rests(diagram: Diagram, centre: CellState, around: readonly CellState[]): boolean {
  const { inputs, nodes, root } = diagram;
  const seen = new Set<number>();
  const restsFrom = (node: number, level: number): boolean => {
    if (level === inputs.length) return node < diagram.states ? node === centre : restsFrom(node, 0);
    if (seen.has(node)) return true;
    seen.add(node);
    const states = inputs[level] === CENTRE ? [centre] : around;
    return states.every((state) => restsFrom(nodes[node + state]!, level + 1));
  };
  return restsFrom(root, 0);
}

/** States below `limit` among which nothing ever happens, such as WireWorld's empty space and bare wire. */
export function idleStates(diagram: Diagram, limit: number): CellState[] {
  let idle: CellState[] = [];
  for (let state = 0; state < Math.min(limit, diagram.states); state++) {
    const tried = [state, ...idle];
    if (tried.every((centre) => rests(diagram, centre, tried))) idle = tried;
  }
  return idle;
}
