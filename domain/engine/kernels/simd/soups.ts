import kernelUrl from '../../../../dist/kernel/soups.wasm?url&inline';
import type { BlockRule } from '../../../rules/block/block.ts';
import { loadWebAssembly, type ExportedNumber } from '../webassembly.ts';
import { spliced } from './splice.ts';

/** The exports of `../assembly/soups/index.ts`. Each is explained where it is defined. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly populations: ExportedNumber;
  readonly clusters: ExportedNumber;
  readonly generation: ExportedNumber;
  readonly restingSince: ExportedNumber;
  openSoups(): void;
  clear(workAllowed: number, cellsAllowed: number): void;
  addCell(x: number, y: number): void;
  step(generations: number): 0 | 1;
  watch(generations: number): 0 | 1;
  tileCount(): number;
  findClusters(): number;
  populationPeriod(): number;
  populationRepeatsSince(period: number): number;
}

/** Cells that ran as they would alone while they were watched, and came back to their first shape. */
export interface Cluster {
  /** A 53-bit hash of that shape, wherever it lies. */
  readonly shape: number;
  /** The first and last columns and rows that they occupied. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** How far they moved. */
  readonly dx: number;
  readonly dy: number;
  /** The addresses of the kernel's list of them, which is valid until `clusters` is next called. */
  readonly cellsStart: number;
  readonly cellsEnd: number;
}

const CLUSTER_WORDS = 10;
const CELL_WORDS = 3;

/** Runs one small soup at a time under a rule without B0, in a memory of fixed size. */
export class SoupKernel {
  readonly exports: Exports;
  readonly populations: Int32Array;
  private readonly words: Int32Array;
  private readonly doubles: Float64Array;

  constructor(rule: BlockRule) {
    this.exports = loadWebAssembly(kernelUrl, { edit: (binary) => spliced(binary, rule) });
    this.exports.openSoups();
    const { buffer } = this.exports.memory;
    this.words = new Int32Array(buffer);
    this.doubles = new Float64Array(buffer);
    this.populations = new Int32Array(buffer, this.exports.populations.value);
  }

  /** The clusters of the generations last watched. Null unless all of them came back. */
  clusters(): Cluster[] | null {
    const count = this.exports.findClusters();
    if (count < 0) return null;
    const { words, doubles } = this;
    const clusters: Cluster[] = [];
    for (let at = this.exports.clusters.value / 4; clusters.length < count; at += CLUSTER_WORDS) {
      clusters.push({
        shape: doubles[at / 2]!,
        left: words[at + 2]!,
        top: words[at + 3]!,
        right: words[at + 4]!,
        bottom: words[at + 5]!,
        dx: words[at + 6]!,
        dy: words[at + 7]!,
        cellsStart: words[at + 8]!,
        cellsEnd: words[at + 9]!,
      });
    }
    return clusters;
  }

  /** Every cell that a cluster occupied, counted from its top left, with the state in which watching found it. */
  envelopeOf({ left, top, cellsStart, cellsEnd }: Cluster): { x: number; y: number; state: number }[] {
    const { words } = this;
    const cells = [];
    for (let at = cellsStart / 4; at < cellsEnd / 4; at += CELL_WORDS) {
      cells.push({ x: words[at]! - left, y: words[at + 1]! - top, state: words[at + 2]! });
    }
    return cells;
  }
}
