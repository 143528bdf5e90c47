import { isShownAt, rasterOf, rasterise } from '../../../domain/view/index.ts';
import type { Quadtree } from '../../../domain/cells/index.ts';
import type { LifeState } from '../../../hooks/store/index.ts';
import { css, type Rgb, type ThemeColours } from '../../canvas/colours.ts';
import { hex } from '../../canvas/palettes.ts';
import { drawDots } from './cells.ts';
import { drawMarks } from './marks.ts';
import { wholeCanvas, type Scene } from './scene.ts';

/** No palette has it for live cells, and it reads well on a light board and on a dark one. */
const PICKED_OUT = hex(0xe8590c);
const DIMMING = 0.6;

function pickOut(scene: Scene, cells: Quadtree, theme: ThemeColours) {
  scene.context.fillStyle = css(theme.board, DIMMING);
  scene.context.fillRect(...wholeCanvas(scene));
  const raster = rasterOf(scene);
  if (raster)
    drawDots(scene, { raster, shades: rasterise(cells, raster), colours: Array<Rgb>(256).fill(PICKED_OUT) });
}

export function drawExplanations(
  scene: Scene,
  { explanations, world, doc }: LifeState,
  theme: ThemeColours,
): void {
  for (const { pickedOut } of explanations) {
    const cells = pickedOut?.(world);
    if (cells) pickOut(scene, cells, theme);
  }
  const marks = explanations
    .flatMap((shown) => shown.marks ?? [])
    .filter((mark) => isShownAt(mark, world.generation));
  if (marks.length === 0) return;
  const { fontFamily } = getComputedStyle(scene.context.canvas);
  drawMarks(scene, marks, { world, start: doc.start }, theme, fontFamily);
}
