import { isShownAt, type ScriptLook } from '../../../domain/view/index.ts';
import { boardArea, type World } from '../../../domain/world/index.ts';
import {
  isFutureHidden,
  lookOf,
  marksOf,
  pausedAt,
  resizeViewport,
  shownLook,
  type LifeState,
  type LifeStore,
} from '../../../hooks/store/index.ts';
import { watchColours, type ThemeColours } from '../../canvas/colours.ts';
import { keepSharp, type CanvasSize } from '../../canvas/size.ts';
import { cellArea, outline } from './areas.ts';
import { createColouring, recoloured } from './colouring.ts';
import { drawCounts } from './counts.ts';
import { drawMajorLines } from './grid-lines.ts';
import { drawMarks } from './marks.ts';
import { drawOverlays } from './overlays.ts';
import { deviceBoxOf, latticeOf, wholeCanvas, type Scene } from './scene.ts';
import { createTransitions, type Transition } from './transition.ts';
import { drawWorld } from './world.ts';

/**
 * Returns a function that paints a world of a board's run, in the look that is chosen for it, with its marks over it.
 * Labels take the canvas's font.
 */
export function createBoardDrawer(canvas: HTMLCanvasElement) {
  const lookFor = createColouring(canvas);
  let recolouring:
    { pageTheme: ThemeColours; colours: ScriptLook['colours']; theme: ThemeColours } | undefined;
  return (
    scene: Scene,
    state: LifeState,
    world: World,
    pageTheme: ThemeColours,
    transition?: Transition,
  ): void => {
    const { colours, gridMajor } = lookOf(state) ?? {};
    if (recolouring?.pageTheme !== pageTheme || recolouring.colours !== colours)
      recolouring = { pageTheme, colours, theme: recoloured(pageTheme, colours) };
    const { theme } = recolouring;
    const look = lookFor({ ...shownLook(state), start: state.doc.start }, world, theme);
    drawWorld(scene, world, { ...look, transition });
    if (gridMajor && look.gridLines && latticeOf(scene) === 'square') {
      const board = boardArea(world);
      drawMajorLines(scene, board ? deviceBoxOf(scene, board) : wholeCanvas(scene), gridMajor, theme.edge);
    }
    const marks = marksOf(state).filter((mark) => isShownAt(mark, world.generation, pausedAt(state, world)));
    if (marks.length > 0)
      drawMarks(scene, marks, { world, start: state.doc.start }, theme, getComputedStyle(canvas).fontFamily);
  };
}

/** The cell under the mouse is ringed from this size, in CSS pixels. */
const HOVER_FROM = 4;

const PAINTED = [
  'world',
  'camera',
  'viewport',
  'colouring',
  'palette',
  'gridLines',
  'floating',
  'selection',
  'preview',
  'inspected',
  'showsCounts',
  'highlighted',
  'ghost',
  'periodMap',
  'explanations',
  'directed',
  'guards',
  'doc',
  'taskCheck',
  'pausedFor',
  'hasChosenLook',
] as const satisfies (keyof LifeState)[];

/** Paints a store on a canvas, at most once a frame and without React. Returns the function that stops it. */
export function startPainting(canvas: HTMLCanvasElement, store: LifeStore): () => void {
  const context = canvas.getContext('2d');
  let size: CanvasSize | undefined;
  let theme: ThemeColours | undefined;
  const drawBoard = createBoardDrawer(canvas);
  const transitionAt = createTransitions();
  let frame = 0;

  function paint() {
    cancelAnimationFrame(frame);
    frame = 0;
    if (!context || !size || !theme) return;
    const state = store.getState();

    const viewport = { ...state.viewport, ...size };
    const scene = { context, camera: state.camera, viewport, pixelRatio: size.pixelRatio };
    const world = state.floating?.beneath ?? state.world;
    const showsCounts = state.showsCounts && !isFutureHidden(state);
    const transition = showsCounts ? undefined : transitionAt(state, performance.now());
    if (transition) schedule();
    drawBoard(scene, state, world, theme, transition);
    if (showsCounts) drawCounts(scene, world, theme);
    drawOverlays(scene, state, theme);
    if (!state.pointer || state.floating) return;
    if (canvas.matches(':focus-visible')) outline(scene, cellArea(state.pointer), theme.ink, { gap: 2 });
    else if (state.camera.scale >= HOVER_FROM)
      outline(scene, cellArea(state.pointer), theme.muted, { width: 1 });
  }
  function schedule() {
    frame ||= requestAnimationFrame(paint);
  }

  const stops = [
    store.subscribe((state, before) => {
      // Painting a huge board is slow, so a move of the pointer repaints only if its ring would be seen.
      const ringMoved =
        state.pointer !== before.pointer &&
        (state.camera.scale >= HOVER_FROM || canvas.matches(':focus-visible'));
      if (ringMoved || PAINTED.some((field) => state[field] !== before[field])) schedule();
    }),
    watchColours(canvas, (colours) => {
      theme = colours;
      schedule();
    }),
    keepSharp(canvas, (resized) => {
      size = resized;
      resizeViewport(store, { width: resized.width, height: resized.height });
      paint();
    }),
    () => cancelAnimationFrame(frame),
  ];
  return () => stops.forEach((stop) => stop());
}
