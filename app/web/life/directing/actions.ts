import { useMemo } from 'react';
import {
  carried,
  directingComments,
  directionIn,
  readScript,
  visibleArea,
  withDirection,
  type Direction,
  type FramedCells,
  type Velocity,
} from '../../../../domain/view/index.ts';
import { useLife } from '../../../../hooks/react/index.ts';
import {
  begin,
  countedRuns,
  returnToTrack,
  type LifeState,
  type LifeStore,
} from '../../../../hooks/store/index.ts';

/** The direction that has been made on the page, without that of a viewer script. */
export function useOwnDirection() {
  const comments = useLife(({ start }) => start.about?.comments);
  return useMemo(() => directionIn(comments), [comments]);
}

/** One step of undo, which leaves the run where it is. */
function setComments(store: LifeStore, comments: readonly string[]) {
  const { start: old, world, running, furthest, checkpoints, series } = store.getState();
  const start = { ...old, about: { ...old.about, comments } };
  if (countedRuns.has(old)) countedRuns.add(start);
  const script = readScript(comments, start.world);
  begin(store, start, { world, running, furthest, checkpoints, series, script });
}

export function direct(store: LifeStore, change: Direction): void {
  const comments = store.getState().start.about?.comments ?? [];
  setComments(store, withDirection(comments, { ...directionIn(comments), ...change }));
  if (change.view) returnToTrack(store);
}

export function removeViewerScript(store: LifeStore): void {
  const comments = store.getState().start.about?.comments ?? [];
  const directing = new Set(directingComments(comments));
  const prose = comments.filter((line) => !directing.has(line));
  setComments(store, withDirection(prose, directionIn(comments)));
}

/** The cells in the middle of the view, to this share of its size. With a velocity, where they lay at generation 0. */
export function cellsInSight(
  { camera, viewport, world }: LifeState,
  share: number,
  velocity?: Velocity,
): FramedCells<number> {
  // Cells that are only partly in sight count too, which adds up to two.
  const side = (pixels: number) => Math.max(1, pixels * share - 2 * camera.scale);
  const { x, y, width, height } = visibleArea({
    camera: velocity ? carried(camera, velocity, -world.generation) : camera,
    viewport: { ...viewport, width: side(viewport.width), height: side(viewport.height) },
  });
  return {
    x: Number(x),
    y: Number(y),
    width: Number(width),
    height: Number(height),
    ...(velocity && { velocity }),
  };
}
