import { behaviourOf, type Rule } from '../../domain/rules/index.ts';
import type { Rgb } from '../canvas/colours.ts';
import type { Dots } from '../canvas/dots.ts';
import type { Scene } from './draw-cells.ts';
import { eachCell } from './draw-lattice.ts';
import { iconPainterOf } from './icons.ts';

/** In CSS pixels a cell. */
const ICONS_FROM = 7;

/** The icons of the latest picture, which the next one is likely to need again. */
let latest = { key: '', sprites: [] as HTMLCanvasElement[] };

/** Draws nothing and gives false if the rule has no icons, or its cells are too small for them. */
export function drawAsIcons(scene: Scene, { frame, shades, colours }: Dots, rule: Rule, board: Rgb): boolean {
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
  eachCell(scene, frame, (at, left, top) => {
    const state = shades[at]!;
    if (state === 0) return;
    latest.sprites[state] ??= spriteOf(state);
    scene.context.drawImage(latest.sprites[state], Math.round(left - side / 2), Math.round(top - side / 2));
  });
  return true;
}
