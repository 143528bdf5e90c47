import type { Rect } from '../../domain/cells/index.ts';
import { openingArea } from '../../domain/tasks/index.ts';
import {
  fitted,
  following,
  isCovered,
  panned,
  zoomed,
  type Camera,
  type ScreenBox,
  type ScreenPoint,
  type Viewport,
} from '../../domain/view/index.ts';
import { boardArea, boundingBox, isPlane, occupiedBox, type World } from '../../domain/world/index.ts';
import { steeredCamera } from './direction.ts';
import { isAtStart, type LifeState, type LifeStore } from './state.ts';

/** Zooming out stops when a finite board's width and height add up to this many pixels. */
const SMALLEST_BOARD = 96;
/** When a control goes, the view is fitted again only if the cells would grow by more than this factor. */
const WORTH_GROWING = 1.5;

/** The change of state that fits an area to the canvas, and keeps it fitted. */
export const framing = (area: Rect, viewport: Viewport) => ({ framed: area, camera: fitted(area, viewport) });

/** The camera for a world that is about to be shown. */
export function cameraFor(state: LifeState, world: World): Camera {
  const steered = steeredCamera(state, world);
  if (steered) return steered;
  const bounds = state.follow && isPlane(world) && boundingBox(world);
  if (!bounds) return state.camera;
  const { framed, viewport, camera } = state;
  if (!framed || world.generation >= state.world.generation) return following(state, bounds);
  // Going back in time undoes the zooming out that following has done.
  const opening = fitted(framed, viewport);
  return following(
    { viewport, camera: world === state.doc.start ? opening : { ...camera, scale: opening.scale } },
    bounds,
  );
}

export const fit = (store: LifeStore): void =>
  store.setState((state) => ({
    ...framing(openingArea(state.world, state.doc.task), state.viewport),
    refitAtStart: isPlane(state.world) && !isAtStart(state),
  }));

export function resizeViewport(store: LifeStore, size: Partial<Viewport>): void {
  store.setState((state) => {
    const viewport = { ...state.viewport, ...size };
    const resized = { ...state, viewport, ...(state.framed && framing(state.framed, viewport)) };
    return { viewport, camera: cameraFor(resized, state.world) };
  });
}

/**
 * Records where controls float over the board, and fits the view again if one would hide cells. A small gain in room is
 * taken only after a new framing or a resize (`isFresh`), or the board would jump about as controls come and go.
 */
export function coverViewport(store: LifeStore, covers: readonly ScreenBox[], isFresh: boolean): void {
  const { camera, viewport: old, world, framed } = store.getState();
  if (JSON.stringify(covers) === JSON.stringify(old.covers ?? [])) return;
  const viewport = { ...old, covers };
  if (!framed) return store.setState({ viewport });
  const cells = boardArea(world) ?? occupiedBox(world);
  const hidesCells = cells !== null && isCovered({ camera, viewport }, cells);
  const gainsMuch = fitted(framed, viewport).scale > WORTH_GROWING * fitted(framed, old).scale;
  if (isFresh || hidesCells || gainsMuch) resizeViewport(store, { covers });
  else store.setState({ viewport });
}

export function pan(store: LifeStore, right: number, down: number): void {
  store.setState(({ camera, viewport }) => ({
    camera: panned(camera, right, down, viewport.lattice),
    framed: null,
    follow: false,
  }));
}

export function zoom(store: LifeStore, factor: number, anchor?: ScreenPoint): void {
  const { world, camera } = store.getState();
  const board = boardArea(world);
  if (board && factor < 1 && Number(board.width + board.height) * camera.scale < SMALLEST_BOARD) return;
  // Zooming in ends following, which would zoom out again at the next generation. It never undoes a zoom out.
  store.setState((state) => ({
    camera: zoomed(state, factor, anchor),
    framed: null,
    follow: state.follow && factor < 1,
  }));
}

export function setFollow(store: LifeStore, follow: boolean): void {
  store.setState((state) => ({ follow, camera: cameraFor({ ...state, follow }, state.world) }));
}
