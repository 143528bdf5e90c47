import type { TreeRule } from '../../rules/tree.ts';
import type { MakeRoom, Stepper } from '../engine.ts';
import { fillRim, rimLength } from '../rim.ts';
import { instantiate } from './instance.ts';

/** Few enough to stay in the processor's cache, and to return often, since optimised code is swapped in between calls. */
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
