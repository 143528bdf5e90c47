import { marksOf, resizeViewport, type LifeState, type LifeStore } from '../../hooks/store/index.ts';
import { watchColours, type ThemeColours } from '../canvas/colours.ts';
import { keepSharp, type Surface } from '../canvas/surface.ts';
import { drawMarks } from './draw-marks.ts';
import { drawWorld } from './draw-world.ts';
import { cellArea, outline } from './outline.ts';
import type { Editor } from './use-editor.ts';

/** The cell under the mouse is ringed from this size, in CSS pixels. */
const HOVER_FROM = 4;

const PAINTED = [
  'world',
  'camera',
  'colouring',
  'palette',
  'gridLines',
  'floating',
  'selection',
  'preview',
  'inspected',
  'highlighted',
  'ghost',
  'periodMap',
  'directed',
  'script',
] as const satisfies (keyof LifeState)[];

/** Paints a store on a canvas, at most once a frame and without React. Returns the function that stops it. */
export function startPainting(canvas: HTMLCanvasElement, store: LifeStore, editor?: Editor): () => void {
  const context = canvas.getContext('2d', { alpha: false });
  let surface: Surface | undefined;
  let theme: ThemeColours | undefined;
  const lookFor = editor?.createColouring();
  let frame = 0;

  function paint() {
    cancelAnimationFrame(frame);
    frame = 0;
    if (!context || !surface || !theme) return;
    const state = store.getState();
    const viewport = { ...surface, lattice: state.viewport.lattice };
    const scene = { context, camera: state.camera, viewport, pixelRatio: surface.pixelRatio };
    const world = state.floating?.beneath ?? state.world;
    const look = lookFor?.(state, world, theme) ?? { theme, gridLines: state.gridLines };
    drawWorld(scene, world, look);
    const marks = marksOf(state);
    if (marks.length > 0) drawMarks(scene, marks, world, look.theme, getComputedStyle(canvas).fontFamily);
    editor?.drawOverlays(scene, state, theme);
    if (!state.pointer || state.floating) return;
    if (canvas.matches(':focus-visible')) outline(scene, cellArea(state.pointer), theme.ink, { gap: 2 });
    else if (state.camera.scale >= HOVER_FROM)
      outline(scene, cellArea(state.pointer), theme.muted, { width: 1 });
  }
  const schedule = () => void (frame ||= requestAnimationFrame(paint));

  const stops = [
    store.subscribe((state, before) => {
      // A picture of a huge board is dear, so the pointer asks for one only if it would be seen.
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
      surface = resized;
      resizeViewport(store, { width: resized.width, height: resized.height });
      paint();
    }),
    () => cancelAnimationFrame(frame),
  ];
  return () => stops.forEach((stop) => stop());
}
