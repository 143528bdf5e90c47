import { keepEmptyCounts, type Rect } from '../../domain/cells/index.ts';
import type { Rule } from '../../domain/rules/index.ts';
import {
  emptyWorld,
  isPlane,
  randomWorld,
  sameCells,
  type Soup,
  type Topology,
} from '../../domain/world/index.ts';
import { begin, edit } from './history.ts';
import type { LifeStore, Speed, Start } from './state.ts';
import { framing, homeArea } from './view.ts';

/** The side of the square that Random fills on the plane. */
const PLANE_SOUP_SIDE = 64;

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export function soupFor(topology: Topology, density: number, seed: number): Soup {
  const { width, height } =
    topology.kind === 'plane' ? { width: PLANE_SOUP_SIDE, height: PLANE_SOUP_SIDE } : topology;
  return { seed, density, width, height };
}

export function randomStart(rule: Rule, topology: Topology, density: number, seed = randomSeed()): Start {
  const soup = soupFor(topology, density, seed);
  return { world: randomWorld(rule, topology, soup), soup };
}

export interface Opening {
  /** The cells to show; by default the whole board or pattern. */
  readonly view?: Rect;
  readonly speed?: Speed;
  readonly follow?: boolean;
}

/** Replaces the board, as one step of undo. */
export function open(store: LifeStore, start: Start, { view, speed, follow = false }: Opening = {}): void {
  const state = store.getState();
  begin(store, start, {
    ...framing(view ?? homeArea(start.world), state.viewport),
    speed: speed ?? state.speed,
    follow,
    selection: null,
    inspected: null,
  });
}

export function clear(store: LifeStore): void {
  const { start, world: shown, viewport } = store.getState();
  const world = emptyWorld(shown.rule, shown.topology);
  if (!isPlane(world)) keepEmptyCounts(world.grid);
  const also = {
    selection: null,
    // From far out, an empty plane would be too small to draw on.
    ...(world.topology.kind === 'plane' && {
      ...framing(homeArea(world), viewport),
      follow: false,
      inspected: null,
    }),
  };
  const alreadyClear = shown.generation === 0n && !start.about && sameCells(shown, world);
  if (alreadyClear) store.setState({ ...also, floating: null, running: false, jump: null });
  else begin(store, { world }, also);
}

export const editFromHere = (store: LifeStore): void => edit(store, (world) => world);
