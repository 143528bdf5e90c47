import { lowBits } from '../../../cells/arithmetic.ts';
import { emptyGrid, type Grid } from '../../../cells/grid.ts';
import type { BlockRule } from '../../../rules/block/block.ts';
import type { TreeRule } from '../../../rules/tree/tree.ts';
import { haloOf } from '../../../world/edges/halo.ts';
import { stepsWithin, type BoardEngine, type MakeRoom, type Stepper } from '../kernel.ts';
import { fillRim, rimLength } from '../steppers/tree.ts';
import { instantiate, TRACE_LENGTH } from './instance.ts';

/** A board of over 1 MiB outgrows the processor's cache, so it takes several generations in each pass. */
const passLength = ({ words }: Grid) => (words.byteLength > 2 ** 20 ? 8 : 1);

export function simdBoard(rule: BlockRule, makeRoom: MakeRoom): BoardEngine {
  const kernel = instantiate(rule, makeRoom);
  let shape: [width: number, height: number, depth: number];
  let perPass = 1;

  /** Copies a grid into the kernel's padded rows at an address, or out of them. */
  function copy({ width, height, depth, stride, words }: Grid, address: number, inward: boolean): void {
    const memory = new Uint32Array(kernel.memory.buffer);
    const pitch = kernel.boardPitch.value / 4;
    const lastMask = lowBits(width - (stride - 1) * 32);
    for (let plane = 0, at = 0; plane < depth; plane++) {
      let row = (address + plane * kernel.planeBytes.value) / 4;
      for (let y = 0; y < height; y++, row += pitch, at += stride) {
        if (inward) memory.set(words.subarray(at, at + stride), row);
        else {
          words.set(memory.subarray(row, row + stride), at);
          words[at + stride - 1]! &= lastMask;
        }
      }
    }
    if (inward) kernel.prepareBoard(address);
  }

  function writeJoins(halo: Int32Array): void {
    const joins = new Uint32Array(kernel.memory.buffer, kernel.boardJoins.value, halo.length / 2);
    const rowBits = kernel.boardPitch.value * 8;
    for (let i = 0; i < joins.length; i++) joins[i] = (halo[2 * i + 1]! + 1) * rowBits + 128 + halo[2 * i]!;
  }

  return {
    bytes: () => kernel.memory.buffer.byteLength,
    load({ grid, topology }, mark) {
      const { kind, surface } = topology;
      const halo = surface ? haloOf(topology, 1) : new Int32Array();
      // A surface can join any two rows, so each generation must be whole before the next begins.
      perPass = surface ? 1 : passLength(grid);
      shape = [grid.width, grid.height, grid.depth];
      kernel.openBoard(grid.width, grid.height, kind === 'torus' && !surface, Boolean(mark), halo.length / 4);
      writeJoins(halo);
      copy(grid, kernel.boardCells.value, true);
      if (mark) copy(mark, kernel.boardMark.value, true);
    },
    generationsPerSlice: (grid) => Math.max(passLength(grid), stepsWithin(2 ** 20, grid)),
    step: (generations) => kernel.stepBoard(generations, perPass),
    changingShare: () => kernel.changingShare.value,
    trace(populations, hashes) {
      for (let done = 0; done < populations.length;) {
        const count = Math.min(TRACE_LENGTH, populations.length - done);
        kernel.traceBoard(count);
        populations.set(new Float64Array(kernel.memory.buffer, kernel.tracedPopulations.value, count), done);
        hashes.set(new Uint32Array(kernel.memory.buffer, kernel.tracedHashes.value, count), done);
        done += count;
      }
    },
    grid() {
      const grid = emptyGrid(...shape);
      copy(grid, kernel.boardCells.value, false);
      return grid;
    },
  };
}

/** Few enough to stay in the processor's cache. Short calls also let the browser switch to optimised code sooner. */
const BAND_ROWS = 32;

export function simdTreeStepper(rule: TreeRule, makeRoom: MakeRoom): Stepper {
  const kernel = instantiate(rule, makeRoom);
  return {
    cost: 1,
    bytes: () => kernel.memory.buffer.byteLength,
    step(from, to, topology) {
      const { width, height, words } = from;
      kernel.openGrid(width, height, BAND_ROWS);
      const { buffer } = kernel.memory;
      new Uint32Array(buffer, kernel.gridWords.value, words.length).set(words);
      fillRim(new Uint8Array(buffer, kernel.gridRim.value, rimLength(from)), from, topology);
      for (let top = 0; top < height; top += BAND_ROWS)
        kernel.stepBand(top, Math.min(BAND_ROWS, height - top));
      to.words.set(new Uint32Array(buffer, kernel.nextWords.value, words.length));
    },
  };
}
