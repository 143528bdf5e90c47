// Larger than Life on a finite board, in windows that fit the processor's cache.
import { lowBits } from '../../../cells/arithmetic.ts';
import { point } from '../../../cells/geometry.ts';
import { gridState, type Grid } from '../../../cells/grid.ts';
import type { RangeRule } from '../../../rules/range/range.ts';
import { behaviourOf } from '../../../rules/rule.ts';
import { msg } from '../../../text/message.ts';
import { refuse } from '../../../text/problem.ts';
import { acrossEdges, type FiniteTopology } from '../../../world/topology.ts';
import type { BoardEngine, MakeRoom, Stepper } from '../kernel.ts';
import { stepperBoard } from '../steppers/board.ts';
import type { Adder, AdderSizes } from './adder.ts';
import { emptyBitmap, bitmapOf, type Bitmap, type PlacedBitmap } from './bitmap.ts';
import { windowSide, WindowStepper } from './window-stepper.ts';

const MIB = 2 ** 20;
const WINDOW_ACROSS = 64;
/** In the units of `WindowStepper.cost`, what the circuit stepper spends on a cell. */
const CIRCUIT_COST = 8;

const wrapped = (value: number, size: number) => ((value % size) + size) % size;

/** Fills the half-word of `padded` at an index with the sixteen cells that lie from x, y on, on the board or off it. */
type FillHalfWord = (padded: Bitmap, at: number, x: number, y: number) => void;

function acrossTorus({ width, height, depth, stride, words }: Grid): FillHalfWord {
  return ({ halfWords, across, down }, at, x, y) => {
    for (let plane = 0; plane < depth; plane++) {
      const row = (plane * height + wrapped(y, height)) * stride;
      let halfWord = 0;
      for (let done = 0, column = wrapped(x, width); done < 16;) {
        const count = Math.min(32 - (column & 31), width - column);
        halfWord |= (words[row + (column >> 5)]! >>> column) << done;
        done += count;
        column = (column + count) % width;
      }
      halfWords[plane * across * down + at] = halfWord;
    }
  };
}

function acrossSurface(grid: Grid, topology: FiniteTopology, reach: number): FillHalfWord {
  return ({ halfWords, across, down }, at, x, y) => {
    for (let plane = 0; plane < grid.depth; plane++) halfWords[plane * across * down + at] = 0;
    for (let bit = Math.max(0, -reach - x); bit < 16 && x + bit < grid.width + reach; bit++) {
      const cell = acrossEdges(topology, point(x + bit, y));
      const state = cell ? gridState(grid, Number(cell.x), Number(cell.y)) : 0;
      for (let plane = 0; plane < grid.depth; plane++) {
        halfWords[plane * across * down + at]! |= ((state >> plane) & 1) << bit;
      }
    }
  };
}

/** Copies a grid into a source that reaches beyond it, and fills the rest with what lies across the edges. */
function pad({ bitmap: padded, left, top }: PlacedBitmap, grid: Grid, fill: FillHalfWord): void {
  const { across, down, depth, halfWords } = bitmapOf(grid);
  const whole = grid.width >> 4;
  for (let row = 0; row < padded.down; row++) {
    const y = row + top;
    const start = row * padded.across - left;
    const copied = y >= 0 && y < down ? whole : 0;
    for (let plane = 0; plane < depth && copied; plane++) {
      const from = (plane * down + y) * across;
      padded.halfWords.set(
        halfWords.subarray(from, from + copied),
        plane * padded.across * padded.down + start,
      );
    }
    for (let i = left; i < 0; i++) fill(padded, start + i, 16 * i, y);
    for (let i = copied; i < padded.across + left; i++) fill(padded, start + i, 16 * i, y);
  }
}

function clearPastWidth({ width, stride, words }: Grid): void {
  const mask = lowBits(width - (stride - 1) * 32);
  for (let at = stride - 1; at < words.length; at += stride) words[at]! &= mask;
}

export const rangeBoard =
  (createAdder: (sizes: AdderSizes) => Adder) =>
  (rule: RangeRule, makeRoom: MakeRoom, limit: number): BoardEngine => {
    const { reach } = behaviourOf(rule);
    const windowDown = windowSide(reach, 128);
    const windows = new WindowStepper(rule, WINDOW_ACROSS, windowDown, createAdder);
    const { marginAcross, marginDown } = windows;
    let padded: PlacedBitmap = { bitmap: emptyBitmap(0, 0, 1), left: -marginAcross, top: -marginDown };

    function sourcesFor(grid: Grid, topology: FiniteTopology): PlacedBitmap[] {
      const bitmap = bitmapOf(grid);
      if (topology.kind === 'walls' && !topology.surface) return [{ bitmap, left: 0, top: 0 }];
      // A torus whose rows are whole words needs no padded copy: it lies beside itself.
      if (!topology.surface && grid.width % 32 === 0 && Math.min(grid.width, grid.height) >= reach) {
        return [-1, 0, 1].flatMap((y) =>
          [-1, 0, 1].map((x) => ({ bitmap, left: x * bitmap.across, top: y * bitmap.down })),
        );
      }
      pad(padded, grid, topology.surface ? acrossSurface(grid, topology, reach) : acrossTorus(grid));
      return [padded];
    }

    const stepper: Stepper = {
      cost: windows.cost / CIRCUIT_COST,
      step(from, to, topology) {
        const sources = sourcesFor(from, topology);
        const [before, after] = [bitmapOf(from), bitmapOf(to)];
        for (let top = 0; top < before.down; top += windowDown) {
          for (let left = 0; left < before.across; left += WINDOW_ACROSS) {
            const right = Math.min(left + WINDOW_ACROSS, before.across);
            const bottom = Math.min(top + windowDown, before.down);
            windows.step(rule, { left, top, right, bottom }, sources, before, after);
          }
        }
        clearPastWidth(to);
      },
    };

    function reserve({ width, height, depth, stride, words }: Grid): void {
      const [across, down] = [2 * (stride + marginAcross), height + 2 * marginDown];
      const bytes = windows.bytes + 2 * words.byteLength + 2 * across * down * depth;
      if (bytes > limit) {
        refuse(
          msg('A range of {range} on a board of {board} takes {size} MiB, and the limit is {limit} MiB.', {
            range: rule.range,
            board: `${width}×${height}`,
            size: Math.ceil(bytes / MIB),
            limit: Math.floor(limit / MIB),
          }),
        );
      }
      if (across === padded.bitmap.across && down === padded.bitmap.down) return;
      makeRoom(bytes);
      padded = { ...padded, bitmap: emptyBitmap(across, down, depth) };
    }

    const board = stepperBoard(() => stepper)(rule);
    return {
      ...board,
      bytes: () => board.bytes() + windows.bytes + padded.bitmap.halfWords.byteLength,
      load(world, mark) {
        reserve(world.grid);
        board.load(world, mark);
      },
    };
  };
