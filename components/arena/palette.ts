import { BLACK, css, mix, WHITE, type Rgb, type ThemeColours } from '../canvas/colours.ts';
import { isDark } from '../canvas/palettes.ts';

/** Light enough for dark names, and clear of the player's teal and the viruses' green. */
const PLAYER_COLOURS: readonly Rgb[] = [
  [255, 138, 128],
  [122, 176, 255],
  [255, 196, 87],
  [196, 154, 255],
  [255, 158, 94],
  [247, 143, 196],
  [154, 160, 255],
];
const VIRUS: Rgb = [132, 204, 62];

interface CellColours {
  readonly body: string;
  readonly rim: string;
  readonly label: string;
}

/** For marks outside the canvas. */
export const playerColour = (player: number, you: number): string =>
  player === you ? 'var(--pt-accent)' : css(PLAYER_COLOURS[player % PLAYER_COLOURS.length]!);

export type ArenaPalette = ReturnType<typeof paletteOf>;

export function paletteOf(theme: ThemeColours) {
  const dark = isDark(theme);
  const cellColour = (colour: Rgb): CellColours => ({
    body: css(colour),
    rim: css(mix(colour, BLACK, 0.2)),
    label: css(colour[1] < 128 ? WHITE : mix(colour, BLACK, 0.82)),
  });
  const own = cellColour(theme.accent);
  const cellColours = PLAYER_COLOURS.map(cellColour);
  return {
    floor: css(theme.board),
    outside: css(theme.sunken),
    grid: css(theme.grid),
    wall: css(theme.edge),
    ink: css(theme.ink),
    caption: css(theme.muted),
    pellets: PLAYER_COLOURS.map((colour) => css(mix(colour, BLACK, dark ? 0.08 : 0.04))),
    livingPellet: css(mix(theme.accent, theme.board, dark ? 0.35 : 0.4)),
    virus: {
      body: css(mix(VIRUS, theme.board, dark ? 0.6 : 0.5), 0.92),
      rim: css(mix(VIRUS, BLACK, dark ? 0 : 0.15)),
    },
    coloursOf: (player: number, you: number): CellColours =>
      player === you ? own : cellColours[player % cellColours.length]!,
  };
}
