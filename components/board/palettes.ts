import { behaviourOf, type Rule } from '../../domain/rules/index.ts';
import { mix, type Rgb, type ThemeColours } from '../canvas/colours.ts';

/** For plain or newborn cells, for old ones, and for dying cells and trails. */
export type Palette = readonly [young: Rgb, old: Rgb, fading: Rgb];

export const hex = (colour: number): Rgb => [colour >> 16, (colour >> 8) & 255, colour & 255];

export const isDark = (theme: ThemeColours): boolean => theme.board[1] < 128;

export const themePalette = (theme: ThemeColours): Palette =>
  isDark(theme) ? [theme.cell, hex(0x6f7dff), hex(0xe0913a)] : [theme.cell, hex(0x2a2483), hex(0xe9a23b)];

/** Each state's own colour if the rule gives it one, and otherwise the palette's, fading as the states go up. */
export function stateColours([young, , fading]: Palette, board: Rgb, rule: Rule): Rgb[] {
  const { stateColour } = behaviourOf(rule);
  return Array.from({ length: rule.states }, (_, state) => {
    const own = stateColour?.(state);
    if (own !== undefined) return hex(own);
    return state < 2 ? young : mix(fading, board, (0.9 * (state - 2)) / (rule.states - 2));
  });
}
