import { NEIGHBOUR_OFFSETS, type CellState } from '../../../cells/cell.ts';
import { CENTRE, type Diagram } from '../../../rules/tree/tree.ts';
import type { ExportedNumber } from '../webassembly.ts';

const MOST_IDLE_STATES = 32;

/** The exports of `../assembly/bytes/diagram.ts`. */
export interface DiagramExports {
  readonly memory: WebAssembly.Memory;
  readonly inputSteps: ExportedNumber;
  readonly idleStates: ExportedNumber;
  openDiagram(bytes: number): number;
}

/** Writes a diagram into a kernel's memory. Its root must be its first node. */
export function loadDiagram(kernel: DiagramExports, diagram: Diagram): void {
  const { inputs, nodes } = diagram;
  const address = kernel.openDiagram(nodes.byteLength);
  const { buffer } = kernel.memory;
  const branches = new Uint32Array(buffer, address, nodes.length);
  for (let i = 0; i < nodes.length; i++) branches[i] = address + nodes[i]! * 4;
  new Int8Array(buffer, kernel.inputSteps.value).set(
    inputs.flatMap((place) => NEIGHBOUR_OFFSETS[place] ?? [0, 0]),
  );
  const idle = new Uint8Array(buffer, kernel.idleStates.value);
  for (const state of idleStates(diagram, MOST_IDLE_STATES)) idle[state] = 255;
}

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
