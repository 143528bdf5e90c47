import { DEAD } from '../../cells/cell.ts';
import { stencilOf } from '../../rules/range-shapes.ts';
import { uniformTotal, type RangeRule } from '../../rules/range.ts';
import type { Span } from '../../rules/spans.ts';
import { adderBytes, type Adder, type AdderSizes } from './adder.ts';
import { cellsInState, layersOf, type Layer, type Sheet } from './sheet.ts';
import { directionsFor, MAX_DRIFT, tapsFor, type Tap } from './taps.ts';

/** Part of a sheet: `left` and `right` count pieces, `top` and `bottom` rows, and the far ends are outside it. */
export interface Window {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A sheet whose first piece lies this far from that of the sheet being stepped. */
export interface Source {
  readonly sheet: Sheet;
  readonly left: number;
  readonly top: number;
}

const EVEN_COLUMNS = 0x5555;

function laneFor({ totals: [least, most] }: RangeRule): number {
  if (most - least < 2 ** 8) return 1;
  return most - least < 2 ** 16 ? 2 : 4;
}

/** Steps windows of up to a given size, under a rule or under those that stand in for it. */
export class WindowStepper {
  /** How far a cell sees, in pieces and in rows. */
  readonly marginAcross: number;
  readonly marginDown: number;
  readonly bytes: number;
  /** Roughly the additions that a cell takes. */
  readonly cost: number;
  private readonly sizes: AdderSizes;
  private readonly createAdder: (sizes: AdderSizes) => Adder;
  private readonly directions;
  private readonly tapsByParity: Tap[][];
  private readonly layers: Layer[];
  private adder?: Adder;
  private tapsPitch = 0;

  constructor(rule: RangeRule, across: number, down: number, createAdder: (sizes: AdderSizes) => Adder) {
    const stencil = stencilOf(rule);
    const flips = rule.lattice === 'triangular' ? [false, true] : [false];
    this.directions = directionsFor(stencil);
    this.tapsByParity = flips.map((flipped) => tapsFor(stencil, this.directions, flipped));
    this.layers = layersOf(rule);
    this.marginAcross = Math.ceil(stencil.across / 16);
    this.marginDown = stencil.down;
    this.createAdder = createAdder;
    const patchAcross = across + 2 * this.marginAcross;
    this.sizes = {
      lane: laneFor(rule),
      patch: patchAcross * (down + 2 * this.marginDown),
      window: across * down,
      lead: 16 * patchAcross * (MAX_DRIFT + 1),
      taps: this.tapsByParity.flat().length,
    };
    this.bytes = adderBytes(this.sizes);
    this.cost = this.sizes.lane * (this.sizes.taps + 12);
  }

  /** Writes a window of `from`, a generation on, into `to`. The sources hold every cell that the window can see. */
  step(rule: RangeRule, window: Window, sources: readonly Source[], from: Sheet, to: Sheet): void {
    // Made late, so that the caller can first refuse its size.
    this.adder ??= this.createAdder(this.sizes);
    const { adder } = this;
    const across = window.right - window.left;
    const down = window.bottom - window.top;
    const pitch = 16 * (across + 2 * this.marginAcross);
    const patchPieces = (pitch / 16) * (down + 2 * this.marginDown);
    for (let i = 0; i < this.layers.length; i++) {
      adder.patch.fill(0, 0, patchPieces);
      for (const source of sources) this.gather(adder.patch, window, source, this.layers[i]!);
      adder.spread(patchPieces, this.layers[i]!.value, i === 0);
    }
    for (const direction of this.directions) adder.accumulate(patchPieces, direction[1] * pitch + direction[0]);

    if (pitch !== this.tapsPitch) this.placeTaps(adder.taps, pitch);
    const pieces = across * down;
    const start = this.marginDown * pitch + 16 * this.marginAcross;
    const base = uniformTotal(rule, DEAD);
    adder.marks.fill(0, 0, 2 * this.tapsByParity.length * pieces);
    for (let parity = 0; parity < this.tapsByParity.length; parity++) {
      const firstTap = parity * this.tapsByParity[0]!.length;
      adder.total(start, pitch, across, down, firstTap, this.tapsByParity[parity]!.length);
      markSpans(adder, 2 * parity * pieces, pieces, rule.birth, base);
      markSpans(adder, (2 * parity + 1) * pieces, pieces, rule.survival, base);
    }
    if (this.tapsByParity.length > 1) mergeParities(adder.marks, window);
    if (from.depth === 1) settle(adder.marks, window, from, to);
    else settleWithDying(adder.marks, window, from, to, rule.states);
  }

  private placeTaps(placed: Int32Array, pitch: number): void {
    let at = 0;
    for (const taps of this.tapsByParity) {
      for (const { dx, dy, factor } of taps) {
        placed[at++] = dy * pitch + dx;
        placed[at++] = factor;
      }
    }
    this.tapsPitch = pitch;
  }

  /** Copies a layer of a source's cells into the patch. */
  private gather(patch: Uint16Array, window: Window, source: Source, { states }: Layer): void {
    const { sheet } = source;
    const { across, pieces } = sheet;
    const patchAcross = window.right - window.left + 2 * this.marginAcross;
    const left = window.left - this.marginAcross - source.left;
    const top = window.top - this.marginDown - source.top;
    const first = Math.max(0, left);
    const count = Math.min(across, left + patchAcross) - first;
    const bottom = Math.min(sheet.down, window.bottom + this.marginDown - source.top);
    const isPlain = sheet.depth === 1 && states.length === 1;
    for (let y = Math.max(0, top); y < bottom; y++) {
      const from = y * across + first;
      const to = (y - top) * patchAcross + first - left;
      if (isPlain && count > 32) patch.set(pieces.subarray(from, from + count), to);
      else if (isPlain) for (let i = 0; i < count; i++) patch[to + i] = pieces[from + i]!;
      else {
        for (const state of states) {
          for (let i = 0; i < count; i++) patch[to + i]! |= cellsInState(sheet, from + i, state);
        }
      }
    }
  }
}

function markSpans(adder: Adder, firstMark: number, pieces: number, spans: readonly Span[], base: number) {
  for (const span of spans) adder.mark(firstMark, pieces, span[0] - base, span[1] - span[0]);
}

/** Gives the triangles with odd x + y the marks of the flipped stencil. */
function mergeParities(marks: Uint16Array, { left, top, right, bottom }: Window): void {
  const pieces = (right - left) * (bottom - top);
  for (let i = 0; i < 2 * pieces; i++) {
    const y = top + Math.floor((i % pieces) / (right - left));
    const even = EVEN_COLUMNS << (y & 1);
    marks[i] = (marks[i]! & even) | (marks[2 * pieces + i]! & ~even);
  }
}

function settle(marks: Uint16Array, { left, top, right, bottom }: Window, from: Sheet, to: Sheet): void {
  const survivals = (right - left) * (bottom - top);
  const { across, pieces: before } = from;
  const after = to.pieces;
  for (let y = top, mark = 0; y < bottom; y++) {
    for (let at = y * across + left, end = y * across + right; at < end; at++, mark++) {
      const live = before[at]!;
      after[at] = (marks[mark]! & ~live) | (marks[survivals + mark]! & live);
    }
  }
}

/** Every state goes up by one, but for the dead cells that are not born and the live ones that survive. */
function settleWithDying(marks: Uint16Array, window: Window, from: Sheet, to: Sheet, states: number): void {
  const { left, top, right, bottom } = window;
  const survivals = (right - left) * (bottom - top);
  const { across, down, pieces: before } = from;
  const planeSize = across * down;
  for (let y = top, mark = 0; y < bottom; y++) {
    for (let at = y * across + left, end = y * across + right; at < end; at++, mark++) {
      let dying = 0;
      for (let i = at + planeSize; i < before.length; i += planeSize) dying |= before[i]!;
      const expiring = dying && cellsInState(from, at, states - 1);
      let carry = dying | (marks[mark]! & ~before[at]!) | (~marks[survivals + mark]! & before[at]!);
      for (let i = at; i < before.length; i += planeSize) {
        to.pieces[i] = (before[i]! ^ carry) & ~expiring;
        carry &= before[i]!;
      }
    }
  }
}

/** A window's side in cells, a power of two: wide enough that its margin does not cost much more than it does. */
export const windowSide = (reach: number, least: number): number =>
  Math.max(least, 2 ** Math.ceil(Math.log2(2 * reach)));
