import { isDirected, resizeViewport, type LifeState, type LifeStore } from '../../hooks/store/index.ts';
import { watchColours, type ThemeColours } from '../canvas/colours.ts';
import { keepSharp, type Surface } from '../canvas/surface.ts';
import type { World } from '../../domain/world/index.ts';
import { drawWorld, type Look } from './draw-world.ts';
import { cellArea, outline } from './outline.ts';
import type { Editor } from './use-editor.ts';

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
  'highlighted',
  'ghost',
  'periodMap',
  'directed',
  'doc',
  'pausedFor',
  'hasChosenLook',
] as const satisfies (keyof LifeState)[];

const plainLook = ({ gridLines }: LifeState, _: World, theme: ThemeColours): Look => ({ theme, gridLines });

/** Paints a store on a canvas, at most once a frame and without React. Returns the function that stops it. */
export function startPainting(canvas: HTMLCanvasElement, store: LifeStore, editor?: Editor): () => void {
  const context = canvas.getContext('2d', { alpha: false });
  let surface: Surface | undefined;
  let theme: ThemeColours | undefined;
  const lookFor = editor?.createColouring() ?? plainLook;
  let directed: typeof import('./draw-directed.ts') | undefined;
  let hasFetchedDirected = false;
  let frame = 0;

  /** If it cannot be fetched, the cells are shown without their marks. */
  function fetchDirected() {
    hasFetchedDirected = true;
    import('./draw-directed.ts').then(
      (part) => {
        directed = part;
        schedule();
      },
      () => {},
    );
  }

  function paint() {
    cancelAnimationFrame(frame);
    frame = 0;
    if (!context || !surface || !theme) return;
    const state = store.getState();
    if (!hasFetchedDirected && isDirected(state)) fetchDirected();
    const viewport = { ...state.viewport, ...surface };
    const scene = { context, camera: state.camera, viewport, pixelRatio: surface.pixelRatio };
    const world = state.floating?.beneath ?? state.world;
    if (directed && isDirected(state))
      directed.drawDirected(scene, state, world, {
        theme,
        lookFor,
        fontFamily: getComputedStyle(canvas).fontFamily,
      });
    else drawWorld(scene, world, lookFor(state, world, theme));
    editor?.drawOverlays(scene, state, theme);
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
