import { ALIVE } from '../../../domain/cells/index.ts';
import {
  aged,
  OLDEST,
  TRAIL_LENGTH,
  type Ages,
  type CellColours,
  type ScriptLook,
} from '../../../domain/view/index.ts';
import type { World } from '../../../domain/world/index.ts';
import type { Preferences } from '../../../hooks/store/index.ts';
import { BLACK, mix, readColour, WHITE, type Rgb, type ThemeColours } from '../../canvas/colours.ts';
import { hex, isDark, themePalette, type Palette } from '../../canvas/palettes.ts';
import type { Look } from './world.ts';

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

/** A named palette, or a host's colours as they are where the element stands, which then watches their variables. */
export function paletteAt(
  element: HTMLElement,
  chosen: Preferences['palette'] | CellColours,
  theme: ThemeColours,
): Palette {
  if (typeof chosen === 'string') return paletteOf(chosen, theme);
  const { states: byState, ages: byAge, trail } = chosen;
  element.style.setProperty(
    '--pt-watched',
    [byState, byAge, { trail }].flatMap((part) => Object.values(part ?? {})).join(' '),
  );
  const numbered = (colours: CellColours['states'] = {}) =>
    new Map(Object.entries(colours).map(([number, colour]) => [Number(number), readColour(element, colour)]));
  const [states, ages] = [numbered(byState), numbered(byAge)];
  const young = states.get(ALIVE) ?? [...ages.values()][0] ?? theme.cell;
  // Our own colours for age and trails might clash with the host's.
  const fading = trail ? readColour(element, trail) : mix(young, theme.board, 0.4);
  return [young, mix(young, theme.ink, 0.6), fading, { states, ages }];
}

/** Between two ages that have colours, it changes fastest at first, when most cells die. */
function colourAtAge(stops: readonly (readonly [age: number, colour: Rgb])[], age: number): Rgb {
  const [fromAge, from] = stops.findLast(([at]) => at <= age) ?? stops[0]!;
  const [toAge, to] = stops.find(([at]) => at >= age) ?? stops.at(-1)!;
  return fromAge === toAge ? from : mix(from, to, Math.log(age / fromAge) / Math.log(toAge / fromAge));
}

function ageColours([young, old, fading, hosts]: Palette, board: Rgb): Rgb[] {
  const stops = hosts?.ages.size
    ? [...hosts.ages]
    : ([
        [1, young],
        [OLDEST, old],
      ] as const);
  return Array.from({ length: OLDEST + TRAIL_LENGTH + 1 }, (_, shade) =>
    shade <= OLDEST
      ? colourAtAge(stops, shade)
      : mix(fading, board, 0.6 + (0.4 * (shade - OLDEST)) / TRAIL_LENGTH),
  );
}

interface Choices extends Pick<Preferences, 'colouring' | 'gridLines'> {
  readonly palette: Preferences['palette'] | CellColours;
  /** The start of the run that is shown. */
  readonly start: World;
}

/** Returns a function that gives the look of each picture in turn. It remembers the cells' ages from one to the next. */
export function createColouring(
  canvas: HTMLElement,
): (choices: Choices, world: World, theme: ThemeColours) => Look {
  let ages: Ages | undefined;
  let run: World | undefined;
  // Reading a host's colours makes the browser work out styles, which is too slow for every picture.
  let known: { chosen: Choices['palette']; theme: ThemeColours; palette: Palette } | undefined;
  return ({ start, colouring, gridLines, palette: chosen }, { rule, generation }, theme) => {
    if (known?.chosen !== chosen || known.theme !== theme)
      known = { chosen, theme, palette: paletteAt(canvas, chosen, theme) };
    const { palette } = known;
    // A rule with dying states already colours by time.
    const byAge = colouring === 'age' && rule.states === 2;
    if (start !== run || !byAge) ages = undefined;
    run = start;
    const ageing: Look['ageing'] = (raster, dots) => {
      ages = aged(ages, raster, generation, dots);
      return { shades: ages.shades, colours: ageColours(palette, theme.board) };
    };
    return { theme, gridLines, palette, ageing: byAge ? ageing : undefined };
  };
}

let probe: CanvasRenderingContext2D | null | undefined;

/** Undefined for a name that the browser does not know. */
function rgbOf(colour?: string): Rgb | undefined {
  probe ??= document.createElement('canvas').getContext('2d');
  if (!colour || !probe) return undefined;
  probe.fillStyle = 'transparent';
  probe.fillStyle = colour;
  const digits = /^#(..)(..)(..)$/.exec(probe.fillStyle)?.slice(1);
  return digits?.map((pair) => parseInt(pair, 16)) as Rgb | undefined;
}

const isLight = ([red, green, blue]: Rgb) => 0.3 * red + 0.59 * green + 0.11 * blue > 110;

const contrasting = (colour: Rgb) => (isLight(colour) ? BLACK : WHITE);

function coloursOn(board: Rgb) {
  const ink = contrasting(board);
  return { board, ground: board, ink, cell: ink, grid: mix(board, ink, 0.12), edge: mix(board, ink, 0.5) };
}

/** The theme in a script's colours. Those that it leaves out are chosen to stand out against the others. */
export function recoloured(theme: ThemeColours, colours: ScriptLook['colours']): ThemeColours {
  if (!colours) return theme;
  const [ownBoard, cell, grid, edge] = [colours.board, colours.cell, colours.grid, colours.edge].map(rgbOf);
  const isLost = cell && isLight(cell) === isLight(theme.board);
  const board = ownBoard ?? (isLost ? contrasting(cell) : undefined);
  return {
    ...theme,
    ...(board && coloursOn(board)),
    ...(cell && { cell }),
    ...(grid && { grid }),
    ...(edge && { edge }),
  };
}
