import { encloses } from '../../domain/cells/index.ts';
import { frameOf, rasterise, shifted } from '../../domain/view/index.ts';
import { boardArea, neighboursOf } from '../../domain/world/index.ts';
import type { Floating, LifeState } from '../../hooks/store/index.ts';
import { css, type Rgb, type ThemeColours } from '../canvas/colours.ts';
import { paletteOf } from './colouring.ts';
import { boxOf, drawDots, type Scene } from './draw-cells.ts';
import { cellArea, outline } from './outline.ts';

function drawFloating(scene: Scene, { shape, area }: Floating, colour: Rgb) {
  // The shape stays at the origin, and the camera moves the other way.
  const origin = { ...scene, camera: shifted(scene.camera, { x: -area.x, y: -area.y }) };
  const frame = frameOf(origin, { ...area, x: 0n, y: 0n });
  scene.context.globalAlpha = 0.8;
  if (frame)
    drawDots(origin, { frame, shades: rasterise(shape, frame), colours: Array<Rgb>(256).fill(colour) });
  scene.context.globalAlpha = 1;
  outline(scene, area, colour, { width: 1, tint: 0.06 });
}

/** Everything that shows what the user is doing, over the cells. */
export function drawOverlays(scene: Scene, state: LifeState, theme: ThemeColours): void {
  const { world, floating, selection, preview, inspected, highlighted } = state;
  for (const place of highlighted?.placesAt(world.generation) ?? [])
    outline(scene, place, paletteOf(state.palette, theme)[2], { tint: 0.14, gap: 3 });

  scene.context.fillStyle = css(theme.ink, 0.55);
  for (const cell of preview) scene.context.fillRect(...boxOf(scene, cellArea(cell)));

  if (floating) {
    const board = boardArea(world);
    // The cells beneath are dimmed, so that the shape can be made out on a busy board.
    scene.context.fillStyle = css(theme.board, 0.72);
    scene.context.fillRect(...boxOf(scene, floating.area));
    drawFloating(scene, floating, !board || encloses(board, floating.area) ? theme.ink : theme.danger);
  } else if (selection) outline(scene, selection, theme.accent, { tint: 0.12 });

  if (inspected) {
    for (const cell of neighboursOf(world, inspected.x, inspected.y))
      outline(scene, cellArea(cell), theme.muted, { width: 1, tint: 0.08 });
    outline(scene, cellArea(inspected), theme.ink, { width: 3 });
  }
}
