import { aged, OLDEST, TRAIL_LENGTH, type Ages } from '../../domain/view/index.ts';
import type { World } from '../../domain/world/index.ts';
import type { LifeState, Preferences } from '../../hooks/store/index.ts';
import { mix, type Rgb, type ThemeColours } from '../canvas/colours.ts';
import type { Look } from './draw-world.ts';
import { hex, isDark, themePalette, type Palette } from '../canvas/palettes.ts';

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
  if (name === 'petri') return themePalette(theme);
  if (name === 'ink') return [theme.ink, mix(theme.ink, theme.board, 0.5), theme.muted];
  const [young, old, fading] = PALETTES[name][Number(isDark(theme))]!;
  return [hex(young), hex(old), hex(fading)];
}

const ageColours = ([young, old, fading]: Palette, board: Rgb): Rgb[] =>
  Array.from({ length: OLDEST + TRAIL_LENGTH + 1 }, (_, shade) =>
    shade <= OLDEST
      ? mix(young, old, Math.log(shade || 1) / Math.log(OLDEST))
      : mix(fading, board, 0.6 + (0.4 * (shade - OLDEST)) / TRAIL_LENGTH),
  );

/** Returns a function that gives the user's look for each picture in turn. It keeps the ages from one to the next. */
export function createColouring(): (state: LifeState, world: World, theme: ThemeColours) => Look {
  let ages: Ages | undefined;
  let run: World | undefined;
  return ({ doc: { start }, colouring, gridLines, palette: name }, { rule, generation }, theme) => {
    const palette = paletteOf(name, theme);
    // A rule with dying states already colours by time.
    const byAge = colouring === 'age' && rule.states === 2;
    if (start !== run || !byAge) ages = undefined;
    run = start;
    const ageing: Look['ageing'] = (frame, dots) => {
      ages = aged(ages, frame, generation, dots);
      return { shades: ages.shades, colours: ageColours(palette, theme.board) };
    };
    return { theme, gridLines, palette, ageing: byAge ? ageing : undefined };
  };
}
