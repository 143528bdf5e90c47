// The arithmetic of one window of cells. A piece is sixteen cells of a row, a bit each. The patch is the window with
// the margin that its cells can see. Its rows lie end to end, so a direction is one offset, and what runs off one row
// into the next cancels out in the totals.
import type { Span } from '../../../rules/range/spans.ts';

export interface AdderSizes {
  /** The bytes that hold any total. Sums may wrap round, because only differences of them are used. */
  readonly lane: number;
  /** In pieces. */
  readonly patch: number;
  readonly window: number;
  /** How many sums before the patch's first are read, and are 0. */
  readonly lead: number;
  readonly taps: number;
}

export interface Adder {
  readonly patch: Uint16Array;
  /** An offset and a factor for each tap. */
  readonly taps: Int32Array;
  readonly marks: Uint16Array;
  /** Adds `value` to the sum of each cell that is set in the patch. The first call starts from 0. */
  spread(pieces: number, value: number, first: boolean): void;
  /** Makes the sums running ones: each gains the one that lies `offset` before it. */
  accumulate(pieces: number, offset: number): void;
  /** A first `spread`, then `accumulate` east and south. */
  sumAreas(pieces: number, value: number, pitch: number): void;
  /** Totals a window, whose first cell is at `start` in the patch, with the taps from `firstTap` on. */
  total(start: number, pitch: number, across: number, down: number, firstTap: number, taps: number): void;
  /**
   * Marks the window's cells whose total, less `base`, is in their span: `survival` for those that are set in the
   * patch, and `birth` for the others. The marks start at `firstMark`.
   */
  mark(firstMark: number, birth: Span, survival: Span, base: number): void;
}

/** For the cells of each parity. */
export const MARK_PLANES = 2;

export const adderBytes = ({ lane, patch, window, lead, taps }: AdderSizes): number =>
  lane * (lead + 16 * (patch + window)) + 2 * (patch + MARK_PLANES * window) + 8 * taps;

export function plainAdder(sizes: AdderSizes): Adder {
  const { lane, lead } = sizes;
  const Lanes = lane === 1 ? Uint8Array : lane === 2 ? Uint16Array : Int32Array;
  const laneMask = -1 >>> (32 - 8 * lane);
  const patch = new Uint16Array(sizes.patch);
  const taps = new Int32Array(2 * sizes.taps);
  const marks = new Uint16Array(MARK_PLANES * sizes.window);
  const sums = new Lanes(lead + 16 * sizes.patch);
  const totals = new Lanes(16 * sizes.window);
  let window = { start: 0, pitch: 0, across: 0, down: 0 };

  function spread(pieces: number, value: number, first: boolean): void {
    if (first) sums.fill(0, lead, lead + 16 * pieces);
    for (let i = 0; i < 16 * pieces; i++) sums[lead + i]! += value & -((patch[i >> 4]! >> (i & 15)) & 1);
  }

  function accumulate(pieces: number, offset: number): void {
    for (let i = lead; i < lead + 16 * pieces; i++) sums[i]! += sums[i - offset]!;
  }

  return {
    patch,
    taps,
    marks,
    spread,
    accumulate,
    sumAreas(pieces, value, pitch) {
      spread(pieces, value, true);
      accumulate(pieces, 1);
      accumulate(pieces, pitch);
    },
    total(start, pitch, across, down, firstTap, count) {
      window = { start, pitch, across, down };
      const width = 16 * across;
      totals.fill(0, 0, width * down);
      for (let tap = firstTap; tap < firstTap + count; tap++) {
        const factor = taps[2 * tap + 1]!;
        for (let y = 0; y < down; y++) {
          const from = lead + start + y * pitch + taps[2 * tap]!;
          for (let x = 0; x < width; x++) totals[y * width + x]! += Math.imul(factor, sums[from + x]!);
        }
      }
    },
    mark(firstMark, birth, survival, base) {
      const { start, pitch, across, down } = window;
      for (let y = 0, i = 0; y < down; y++) {
        for (let x = 0; x < 16 * across; x++, i++) {
          const bit = 1 << (x & 15);
          const span = patch[(start + y * pitch + x) >> 4]! & bit ? survival : birth;
          const above = ((totals[i]! + base - span[0]) & laneMask) >>> 0;
          if (above <= span[1] - span[0]) marks[firstMark + (i >> 4)]! |= bit;
        }
      }
    },
  };
}
