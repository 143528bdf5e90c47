import { OLDEST, TRAIL_LENGTH } from '../../domain/view/ages.ts';
import type { Preferences } from '../../hooks/store/state.ts';
import { mix, type Rgb, type ThemeColours } from '../canvas/colours.ts';

/** For plain or newborn cells, for old ones, and for dying cells and trails. */
type Palette = readonly [young: Rgb, old: Rgb, fading: Rgb];

const hex = (colour: number): Rgb => [colour >> 16, (colour >> 8) & 255, colour & 255];

/** On a light board, then on a dark one. `clear` is blue against orange, which all common colour blindness tells apart. */
const PALETTES = {
  ember: [
    [0xe8590c, 0x6b1020, 0xf5b301],
    [0xffd43b, 0xe8420c, 0xb02a5b],
  ],
  ocean: [
    [0x1c7ed6, 0x2b1d75, 0x22b8cf],
    [0x99e9f2, 0x4c6ef5, 0x7048e8],
  ],
  clear: [
    [0x0072b2, 0x101010, 0xe69f00],
    [0x56b4e9, 0xffffff, 0xe69f00],
  ],
} as const;

export function paletteOf(name: Preferences['palette'], theme: ThemeColours): Palette {
  const dark = theme.board[1] < 128;
  if (name === 'ink') return [theme.ink, mix(theme.ink, theme.board, 0.5), theme.muted];
  if (name === 'petri') return [theme.cell, hex(dark ? 0x6f7dff : 0x2a2483), hex(dark ? 0xe0913a : 0xe9a23b)];
  const [young, old, fading] = PALETTES[name][Number(dark)]!;
  return [hex(young), hex(old), hex(fading)];
}

/** The colour of each of the 256 values that a dot can have: states, or with `byAge` the shades of `Ages`. */
export function shadeColours(
  [young, old, fading]: Palette,
  board: Rgb,
  states: number,
  byAge: boolean,
): Rgb[] {
  return Array.from({ length: 256 }, (_, shade) => {
    if (shade === 0) return board;
    if (!byAge)
      return shade === 1
        ? young
        : mix(fading, board, Math.min(1, (0.9 * (shade - 2)) / Math.max(1, states - 2)));
    if (shade <= OLDEST) return mix(young, old, Math.log(shade) / Math.log(OLDEST));
    return mix(fading, board, Math.min(1, 0.6 + (0.4 * (shade - OLDEST)) / TRAIL_LENGTH));
  });
}
