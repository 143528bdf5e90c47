import { NEIGHBOUR_OFFSETS } from '../../cells/cell.ts';
import type { Diagram } from '../../rules/tree.ts';
import { idleStates } from '../idle-states.ts';

const MOST_IDLE_STATES = 32;

/** The exports of `../assembly/bytes/diagram.ts`. */
export interface DiagramExports {
  readonly memory: WebAssembly.Memory;
  readonly inputSteps: { readonly value: number };
  readonly idleStates: { readonly value: number };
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
