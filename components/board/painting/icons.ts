// Pictures of states: a rule file's own, the shapes that it can ask for by name, and arrows for the built-in machines.
import type { CellState } from '../../../domain/cells/index.ts';
import { behaviourOf, type IconShape, type IconSet, type Rule } from '../../../domain/rules/index.ts';
import { alphaOf, css, withAlpha, type Rgb } from '../../canvas/colours.ts';
import type { Dots } from '../../canvas/dots.ts';
import { hex, legible } from '../../canvas/palettes.ts';
import { eachCell } from './lattice.ts';
import type { Scene } from './scene.ts';

/** Paints a state in its colour over the whole of a square canvas. */
type IconPainter = (context: CanvasRenderingContext2D, state: CellState, colour: Rgb) => void;

// Outlines in a square of side 16.
const TILE = 'M3 .5H13Q15.5 .5 15.5 3V13Q15.5 15.5 13 15.5H3Q.5 15.5 .5 13V3Q.5 .5 3 .5Z';
const CIRCLE = 'M1 8a7 7 0 1 0 14 0a7 7 0 1 0 -14 0';
const DIAMOND = 'M8 0L16 8L8 16L0 8Z';
const HEXAGON = 'M8 0L15 4V12L8 16L1 12V4Z';
const EASTWARD_ARROW = 'M0 6H7V1.5L16 8L7 14.5V10H0Z';
const EASTWARD_DART = 'M3 2.5L14 8L3 13.5L5.5 8Z';
/** Two triangles share a square: the lower left, the upper right, or both. */
const HALVES = ['M0 1L15 16H0Z', 'M1 0L16 15V0Z', 'M0 1L15 16H0ZM1 0L16 15V0Z'];

function fillOutline(context: CanvasRenderingContext2D, outline: string, colour: Rgb, quarterTurns = 0) {
  const side = context.canvas.width;
  context.translate(side / 2, side / 2);
  context.rotate((quarterTurns * Math.PI) / 2);
  context.scale(side / 16, side / 16);
  context.translate(-8, -8);
  context.fillStyle = css(colour);
  context.fill(new Path2D(outline));
  context.resetTransform();
}

const SHAPES: Readonly<Record<IconShape, readonly string[]>> = {
  circles: [CIRCLE],
  diamonds: [DIAMOND],
  hexagons: [HEXAGON],
  triangles: HALVES,
};

/** States 9 to 24 pass a signal on, to the east, north, west and south in turn. Those above them join signals. */
const vonNeumann: IconPainter = (context, state, colour) => {
  if (state < 9) fillOutline(context, CIRCLE, colour);
  else if (state < 25) fillOutline(context, EASTWARD_ARROW, colour, 9 - state);
  else fillOutline(context, DIAMOND, colour);
};

/** States from 2 up are the ant, facing north, east, south and west in turn. */
const ant =
  (board: Rgb): IconPainter =>
  (context, state, colour) => {
    fillOutline(context, TILE, colour);
    if (state >= 2) fillOutline(context, EASTWARD_DART, withAlpha(board, 1), state - 3);
  };

const fromPictures =
  (sets: readonly IconSet[], board: Rgb): IconPainter =>
  (context, state, colour) => {
    const size = context.canvas.width;
    const misfit = ({ side }: IconSet) => Math.abs(Math.log(side / size));
    const { side, pixels, grey } = sets.reduce((best, set) => (misfit(set) < misfit(best) ? set : best));
    const start = Math.min((state - 1) * side * side, pixels.length - side * side);
    const image = new ImageData(side, side);
    for (const [i, pixel] of pixels.subarray(start, start + side * side).entries()) {
      if (!pixel) continue;
      const [red, green, blue] = grey ? colour : legible(hex(pixel), board);
      image.data.set([red, green, blue, grey ? (pixel & 255) * alphaOf(colour) : 255], 4 * i);
    }
    const unscaled = Object.assign(document.createElement('canvas'), { width: side, height: side });
    unscaled.getContext('2d')?.putImageData(image, 0, 0);
    context.imageSmoothingEnabled = size < 2 * side;
    context.drawImage(unscaled, 0, 0, size, size);
  };

/** Null for a rule whose cells are plain. */
export function iconPainterOf(rule: Rule, board: Rgb): IconPainter | null {
  const { notation, states } = rule;
  const { icons, lattice } = behaviourOf(rule);
  const hexagonal = lattice === 'hexagonal';
  if (typeof icons === 'string') {
    const outlines = SHAPES[icons];
    if (hexagonal) return null;
    return (context, state, colour) => fillOutline(context, outlines[(state - 1) % outlines.length]!, colour);
  }
  if (icons?.length) return hexagonal ? null : fromPictures(icons, board);
  if (/^(JvN29|Nobili32|Hutton32)$/.test(notation)) return vonNeumann;
  return notation === 'Langtons-Ant' && states === 10 ? ant(board) : null;
}

/** In CSS pixels a cell. */
const ICONS_FROM = 7;

/** The icons of the latest picture, which the next one is likely to need again. */
let latest = { key: '', sprites: [] as HTMLCanvasElement[] };

/** Draws nothing and gives false if the rule has no icons, or its cells are too small for them. */
export function drawAsIcons(
  scene: Scene,
  { raster, shades, colours }: Dots,
  rule: Rule,
  board: Rgb,
): boolean {
  const paint = scene.camera.scale >= ICONS_FROM && iconPainterOf(rule, board);
  if (!paint) return false;
  const side = Math.ceil(scene.camera.scale * scene.pixelRatio);
  const key = [behaviourOf(rule).id, side, board, colours].join();
  if (key !== latest.key) latest = { key, sprites: [] };
  const spriteOf = (state: number) => {
    const sprite = Object.assign(document.createElement('canvas'), { width: side, height: side });
    paint(sprite.getContext('2d')!, state, colours[state]!);
    return sprite;
  };
  eachCell(scene, raster, (at, left, top) => {
    const state = shades[at]!;
    if (state === 0) return;
    latest.sprites[state] ??= spriteOf(state);
    scene.context.drawImage(latest.sprites[state], Math.round(left - side / 2), Math.round(top - side / 2));
  });
  return true;
}
