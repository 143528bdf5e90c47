import { behaviourOf } from '../../../domain/rules/index.ts';
import { outlookOf, rasterOf } from '../../../domain/view/index.ts';
import { boardArea, type World } from '../../../domain/world/index.ts';
import { css, type ThemeColours } from '../../canvas/colours.ts';
import { cellArea, fillArea, outline } from './areas.ts';
import { eachCell } from './lattice.ts';
import type { Scene } from './scene.ts';

/** Marks and numbers are drawn from these sizes of a cell, in CSS pixels. */
const MARKS_FROM = 5;
const NUMBERS_FROM = 11;

/** Gives each cell its number of live neighbours, outlines those about to be born, and pales those about to die. */
export function drawCounts(scene: Scene, world: World, theme: ThemeColours): void {
  const { context, camera, pixelRatio } = scene;
  const raster = camera.scale >= MARKS_FROM && rasterOf(scene, boardArea(world));
  const outlook = raster && outlookOf(world, raster);
  if (!raster || !outlook) return;
  const { counts, isAlive, willBeAlive } = outlook;
  // Wires and tapes do not go by a count.
  const hasNumbers = camera.scale >= NUMBERS_FROM && !behaviourOf(world.rule).hasMachineStates;
  context.save();
  context.font = `600 ${Math.min(22, 4 + camera.scale * 0.45) * pixelRatio}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  eachCell(scene, raster, (at, left, top) => {
    const changes = isAlive[at] !== willBeAlive[at];
    if (changes) {
      const [column, row] = [BigInt(at % raster.columns), BigInt(Math.floor(at / raster.columns))];
      const area = cellArea({ x: raster.x + column, y: raster.y + row });
      if (isAlive[at]) fillArea(scene, area, css(theme.board, 0.68));
      else outline(scene, area, theme.cell, { width: hasNumbers ? 1.5 : 1, gap: hasNumbers ? -1.5 : -1 });
    }
    if (!hasNumbers || !(counts[at] || isAlive[at])) return;
    context.fillStyle = css(changes ? theme.ink : isAlive[at] ? theme.board : theme.muted);
    context.fillText(
      String(counts[at]),
      left + pixelRatio / 2,
      top + pixelRatio,
      camera.scale * pixelRatio * 0.8,
    );
  });
  context.restore();
}
