import { behaviourOf, type Rule } from '../../domain/rules/index.ts';
import { BLACK, mix, WHITE, type Rgb, type ThemeColours } from './colours.ts';

type Numbered = ReadonlyMap<number, Rgb>;

/** For plain or newborn cells, for old ones, and for dying cells and trails. A host's own colours win over these. */
export type Palette = readonly [
  young: Rgb,
  old: Rgb,
  fading: Rgb,
  hosts?: { readonly states: Numbered; readonly ages: Numbered },
];

export const hex = (colour: number): Rgb => [colour >> 16, (colour >> 8) & 255, colour & 255];

export const isDark = (theme: Pick<ThemeColours, 'board'>): boolean => theme.board[1] < 128;

export const themePalette = (theme: Pick<ThemeColours, 'board' | 'cell'>): Palette =>
  isDark(theme) ? [theme.cell, hex(0x6f7dff), hex(0xe0913a)] : [theme.cell, hex(0x2a2483), hex(0xe9a23b)];

const lumaOf = ([red, green, blue]: Rgb) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;

/** Beyond these, a colour is lost on a light board or on a dark one. */
const LIGHTEST = 185;
const DARKEST = 44;
const FAINTNESS = 0.58;

/**
 * Rule files choose their colours for a black board. On a light one, a pale colour is swapped for the dark one of the
 * same hue, so that what stood out most still does.
 */
export function legible(colour: Rgb, board: Rgb): Rgb {
  const luma = lumaOf(colour);
  if (lumaOf(board) < 128) return luma < DARKEST ? mix(colour, WHITE, (DARKEST - luma) / 255) : colour;
  if (luma <= LIGHTEST) return colour;
  const [red, green, blue] = colour;
  const shift = Math.min(0, 287 - Math.max(red, green, blue) - Math.min(red, green, blue));
  const mirrored: Rgb = [red + shift, green + shift, blue + shift];
  return mix(mirrored, BLACK, Math.max(0, 1 - LIGHTEST / lumaOf(mirrored)));
}

/** Each state's own colour if the host or the rule gives it one, and otherwise the palette's, fading as the states go up. */
export function stateColours([young, , fading, hosts]: Palette, board: Rgb, rule: Rule): Rgb[] {
  const { stateColour, faintStates } = behaviourOf(rule);
  return Array.from({ length: rule.states }, (_, state) => {
    const chosen = hosts?.states.get(state);
    if (chosen) return chosen;
    const own = stateColour?.(state);
    if (own !== undefined)
      return mix(legible(hex(own), board), board, faintStates?.includes(state) ? FAINTNESS : 0);
    return state < 2 ? young : mix(fading, board, (0.9 * (state - 2)) / (rule.states - 2));
  });
}
