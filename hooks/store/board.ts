import type { Rect } from '../../domain/cells/geometry.ts';
import type { Rule } from '../../domain/rules/rule.ts';
import { randomWorld, type Soup } from '../../domain/world/soup.ts';
import type { Topology } from '../../domain/world/topology.ts';
import { emptyWorld } from '../../domain/world/world.ts';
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
  const { rule, topology } = store.getState().world;
  const world = emptyWorld(rule, topology);
  // From far out, an empty plane would be too small to draw on.
  if (topology.kind === 'plane') open(store, { world });
  else begin(store, { world }, { selection: null });
}

export const editFromHere = (store: LifeStore): void => edit(store, (world) => world);
