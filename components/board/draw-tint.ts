import { frameOf, rasterise } from '../../domain/view/index.ts';
import type { Tint } from '../../hooks/store/index.ts';
import { drawDots, type Scene } from './draw-cells.ts';
import { hex } from '../canvas/palettes.ts';

export function drawTint(scene: Scene, { cells, colours, opacity }: Tint): void {
  const frame = frameOf(scene);
  if (!frame) return;
  // From far out, a dot's shade is a share of its cells and no longer a state.
  const colourOf = (shade: number) => (frame.shrink === 0 && colours[shade - 1]) || colours.at(-1)!;
  scene.context.globalAlpha = opacity;
  drawDots(scene, {
    frame,
    shades: rasterise(cells, frame),
    colours: Array.from({ length: 256 }, (_, shade) => hex(colourOf(shade))),
  });
  scene.context.globalAlpha = 1;
}
