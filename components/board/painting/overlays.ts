import { encloses, isOddCell, rect, type Point } from '../../../domain/cells/index.ts';
import { behaviourOf, looksAt } from '../../../domain/rules/index.ts';
import { rasterOf, rasterise, shifted } from '../../../domain/view/index.ts';
import { boardArea, neighboursOf, type World } from '../../../domain/world/index.ts';
import { lockedAreas, type Floating, type LifeState, type Tint } from '../../../hooks/store/index.ts';
import { css, type Rgb, type ThemeColours } from '../../canvas/colours.ts';
import { hex } from '../../canvas/palettes.ts';
import { cellArea, fillArea, outline } from './areas.ts';
import { drawDots } from './cells.ts';
import { paletteOf } from './colouring.ts';
import { drawExplanations } from './explanations.ts';
import type { Scene } from './scene.ts';
import { drawTask } from './task.ts';

export function drawTint(scene: Scene, { cells, colours, opacity }: Tint): void {
  const raster = rasterOf(scene);
  if (!raster) return;
  // From far out a dot covers several cells, and its shade tells how many are set, not their state.
  const colourOf = (shade: number) => (raster.shrink === 0 && colours[shade - 1]) || colours.at(-1)!;
  scene.context.globalAlpha = opacity;
  drawDots(scene, {
    raster,
    shades: rasterise(cells, raster),
    colours: Array.from({ length: 256 }, (_, shade) => hex(colourOf(shade))),
  });
  scene.context.globalAlpha = 1;
}

function drawFloating(scene: Scene, { shape, area }: Floating, colour: Rgb) {
  // The shape's cells lie at the origin, so they are drawn through a camera that is moved the opposite way.
  const origin = { ...scene, camera: shifted(scene.camera, { x: -area.x, y: -area.y }) };
  const raster = rasterOf(origin, { ...area, x: 0n, y: 0n });
  scene.context.globalAlpha = 0.8;
  if (raster) {
    const dots = { raster, shades: rasterise(shape, raster), colours: Array<Rgb>(256).fill(colour) };
    // Single cells are drawn in their true places, because that decides which way a triangle points.
    if (raster.shrink) drawDots(origin, dots);
    else drawDots(scene, { ...dots, raster: { ...raster, x: raster.x + area.x, y: raster.y + area.y } });
  }
  scene.context.globalAlpha = 1;
  outline(scene, area, colour, { width: 1, tint: 0.06 });
}

/** In CSS pixels. */
const HATCH_SPACING = 6;

/** Shading alone hardly shows on live cells, so the cells that a host locks are also striped in the board's colour. */
function drawLocked(scene: Scene, state: LifeState, theme: ThemeColours) {
  const { locked } = state.directed;
  if (locked?.length && scene.camera.scale >= HATCH_SPACING) {
    const side = Math.round(HATCH_SPACING * scene.pixelRatio);
    const tile = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const context = tile.getContext('2d')!;
    context.fillStyle = css(theme.board, 0.75);
    for (let y = 0; y < side; y++) for (const x of [-y, side - y]) context.fillRect(x, y, side / 3, 1);
    const stripes = scene.context.createPattern(tile, 'repeat')!;
    for (const area of locked) fillArea(scene, area, stripes);
  }
  for (const area of lockedAreas(state)) fillArea(scene, area, css(theme.muted, 0.16));
}

const MOST_RINGED = 1000;

/** Each neighbour, or the square that holds them all if they are too many to ring. */
function neighbourAreas(world: World, cell: Point) {
  const { neighbours, reach } = behaviourOf(world.rule);
  if (neighbours(isOddCell(cell)).length <= MOST_RINGED) {
    const all = neighboursOf(world, cell.x, cell.y);
    return all.filter((_, place) => looksAt(world.rule, place)).map(cellArea);
  }
  return [rect(cell.x - BigInt(reach), cell.y - BigInt(reach), 2 * reach + 1, 2 * reach + 1)];
}

/** Everything that shows what the user is doing, over the cells. */
export function drawOverlays(scene: Scene, state: LifeState, theme: ThemeColours): void {
  const { world, floating, selection, preview, inspected, highlighted } = state;
  drawLocked(scene, state, theme);
  drawTask(scene, state, theme);
  drawExplanations(scene, state, theme);
  if (state.periodMap && !floating) drawTint(scene, state.periodMap);
  for (const place of highlighted?.placesAt(world.generation) ?? [])
    outline(scene, place, paletteOf(state.palette, theme)[2], { tint: 0.14, gap: 3 });

  for (const cell of preview) fillArea(scene, cellArea(cell), css(theme.ink, 0.55));

  if (floating) {
    const board = boardArea(world);
    // The cells beneath are dimmed, so that the shape can be made out on a busy board.
    fillArea(scene, floating.area, css(theme.board, 0.72));
    for (const tint of state.ghost ?? []) drawTint(scene, tint);
    drawFloating(scene, floating, !board || encloses(board, floating.area) ? theme.ink : theme.danger);
  } else if (selection) outline(scene, selection, theme.accent, { tint: 0.12 });

  if (inspected) {
    for (const area of neighbourAreas(world, inspected))
      outline(scene, area, theme.muted, { width: 1, tint: 0.08 });
    outline(scene, cellArea(inspected), theme.ink, { width: 3 });
  }
}
