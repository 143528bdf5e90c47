import {
  clamp,
  distance,
  framing,
  isPersonName,
  overview,
  type Arena,
  type Framing,
} from '../../domain/arena/index.ts';
import { prefersReducedMotion } from '../../hooks/react/index.ts';
import type { ArenaState, ArenaStore } from '../../hooks/store/index.ts';
import { watchColours } from '../canvas/colours.ts';
import { keepSharp, type CanvasSize } from '../canvas/size.ts';
import { easedCamera, viewOf } from './camera.ts';
import { listenToKeys } from './keyboard.ts';
import { paintArena, paintMinimap, type ArenaScene } from './paint.ts';
import { paletteOf, type ArenaPalette } from './palette.ts';
import { listenToPointer } from './pointer.ts';
import { spritesAt, type Sprite } from './sprites.ts';

/** Painting stops once nothing has changed for this long, by when the camera has come to rest. */
const SETTLING_TIME = 2000;
/** Nothing on the minimap moves a pixel in less time than this. */
const MAP_INTERVAL = 60;
/** Pellets that are born or die in a generation take this long to appear or fade. */
const FOOD_TRANSITION_TICKS = 4;

const peopleIn = ({ arena, isShared }: ArenaState) =>
  new Set(isShared ? arena.players.all.filter(({ name }) => isPersonName(name)).map(({ id }) => id) : []);

/** Turns states into frames. It remembers what eases from one frame to the next. */
function createAnimator() {
  let sprites: readonly Sprite[] = [];
  let camera: Framing | undefined;
  let last: ArenaState | undefined;
  let beforeGeneration: Arena | undefined;

  return (state: ArenaState, progress: number, milliseconds: number, reducedMotion: boolean) => {
    const { arena, previous, followed } = state;
    const cut = !last || arena.tick < last.arena.tick || state.start !== last.start;
    sprites = spritesAt(state, progress, cut ? [] : sprites, milliseconds);

    const subject = sprites.filter(
      ({ owner, kind, gone }) => owner === followed && kind !== 'ejected' && !gone,
    );
    const goal =
      subject.length > 0 && state.mode !== 'lobby'
        ? framing(subject, arena.settings)
        : overview(arena.settings);
    // Reduced motion cuts to a new subject instead of sweeping across the arena.
    // So does a room, which has not sent what lies on the way.
    const isNewSubject = followed !== last?.followed || state.mode !== last.mode;
    const isFar = state.room !== null && camera !== undefined && distance(camera, goal) > goal.span;
    const jump = cut || isFar || (reducedMotion && isNewSubject);
    camera = camera && !jump ? easedCamera(camera, goal, milliseconds) : goal;
    last = state;

    if (cut) beforeGeneration = undefined;
    if (previous.food.generation !== arena.food.generation) beforeGeneration = previous;
    const before = beforeGeneration ?? arena;
    const age = before === arena ? 1 : (arena.tick - 1 - before.tick + progress) / FOOD_TRANSITION_TICKS;
    const time = reducedMotion ? null : (arena.tick + progress) / arena.settings.ticksPerSecond;
    return { camera, sprites, time, foodTransition: { before, progress: clamp(age, 0, 1) } };
  };
}

/** Runs the match on a canvas: the clock, the drawing and the controls. Returns a function that stops it all. */
export function runGameLoop(
  canvas: HTMLCanvasElement,
  minimap: HTMLCanvasElement,
  store: ArenaStore,
): () => void {
  const context = canvas.getContext('2d', { alpha: false });
  const mapContext = minimap.getContext('2d');
  const font = getComputedStyle(canvas).fontFamily;
  const animate = createAnimator();
  const listening = new AbortController();
  let surface: CanvasSize | undefined;
  let mapSurface: CanvasSize | undefined;
  let palette: ArenaPalette;
  let scene: ArenaScene | undefined;
  let progress = 0;
  let lastTime: number | undefined;
  let stillFor = 0;
  let mapAge = 0;

  function paint(milliseconds: number) {
    if (!surface) return;
    const state = store.getState();
    const { camera, ...moment } = animate(state, progress, milliseconds, prefersReducedMotion());
    scene = {
      ...moment,
      arena: state.arena,
      you: state.you,
      followed: state.followed,
      members: state.room?.members ?? [],
      people: peopleIn(state),
      view: viewOf(camera, surface),
      palette,
      font,
    };
    if (context) paintArena(context, surface, scene);
    mapAge += milliseconds;
    const isMapDue = milliseconds === 0 || mapAge >= MAP_INTERVAL;
    if (!mapContext || !mapSurface || state.mode === 'lobby' || !isMapDue) return;
    mapAge = 0;
    paintMinimap(mapContext, mapSurface, scene);
  }

  function onFrame(time: number) {
    request = requestAnimationFrame(onFrame);
    const milliseconds = time - (lastTime ?? time);
    lastTime = time;
    const { mode, steer, elapse } = store.getState();
    const offset = pointerOffset();
    if (offset && scene) steer({ x: offset.x / scene.view.scale, y: offset.y / scene.view.scale });
    // The match behind the lobby is only decoration.
    if (mode !== 'lobby' || !prefersReducedMotion()) progress = elapse(milliseconds);
    if (stillFor < SETTLING_TIME) paint(milliseconds);
    stillFor += milliseconds;
  }

  const { offset: pointerOffset, forget } = listenToPointer(canvas, listening.signal);
  listenToKeys(store, forget, listening.signal);
  const stops = [
    store.subscribe(() => {
      stillFor = 0;
    }),
    watchColours(canvas, (colours) => {
      palette = paletteOf(colours);
      paint(0);
    }),
    keepSharp(canvas, (resized) => {
      surface = resized;
      store.getState().setAspect(resized.width / resized.height || 1);
      paint(0);
    }),
    keepSharp(minimap, (resized) => {
      mapSurface = resized;
      paint(0);
    }),
  ];
  let request = requestAnimationFrame(onFrame);

  return () => {
    cancelAnimationFrame(request);
    listening.abort();
    for (const stop of stops) stop();
  };
}
