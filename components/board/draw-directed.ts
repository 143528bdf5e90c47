import { isShownAt } from '../../domain/view/index.ts';
import { boardArea, type World } from '../../domain/world/index.ts';
import { lookOf, marksOf, pausedAt, type LifeState } from '../../hooks/store/index.ts';
import type { ThemeColours } from '../canvas/colours.ts';
import { boxOf, latticeOf, wholeCanvas, type Scene } from './draw-cells.ts';
import { drawMarks } from './draw-marks.ts';
import { drawWorld, type Look } from './draw-world.ts';
import { drawMajorLines, recoloured } from './script-look.ts';

interface Appearance {
  readonly theme: ThemeColours;
  readonly fontFamily: string;
  readonly lookFor: (state: LifeState, world: World, theme: ThemeColours) => Look;
}

/** Paints a world in its script's look, with its marks over it. */
export function drawDirected(scene: Scene, state: LifeState, world: World, appearance: Appearance): void {
  const { colours, gridMajor, ...preferences } = lookOf(state) ?? {};
  const theme = recoloured(appearance.theme, colours);
  // Only this palette takes the cells' colour from the theme.
  const palette = colours?.cell ? 'petri' : (preferences.palette ?? state.palette);
  const look = appearance.lookFor({ ...state, ...preferences, palette }, world, theme);
  drawWorld(scene, world, look);
  if (gridMajor && look.gridLines && latticeOf(scene) === 'square') {
    const board = boardArea(world);
    drawMajorLines(scene, board ? boxOf(scene, board) : wholeCanvas(scene), gridMajor, theme.edge);
  }
  const marks = marksOf(state).filter((mark) => isShownAt(mark, world.generation, pausedAt(state, world)));
  drawMarks(scene, marks, { world, start: state.doc.start }, theme, appearance.fontFamily);
}
