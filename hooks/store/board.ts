import { withRuleAndTopology, withTopology } from '../../domain/life/edit.ts';
import type { Rect } from '../../domain/life/geometry.ts';
import type { Rule } from '../../domain/life/rule.ts';
import { randomWorld } from '../../domain/life/soup.ts';
import { sameTopology, type Topology } from '../../domain/life/topology.ts';
import { emptyWorld, population } from '../../domain/life/world.ts';
import { attempt, type Problem } from '../../domain/text/problem.ts';
import { begin, edit } from './history.ts';
import type { LifeStore, Speed, Start } from './state.ts';
import { framing, homeArea } from './view.ts';

/** The side of the square that Random fills on the plane. */
const PLANE_SOUP_SIDE = 64;

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export function randomStart(rule: Rule, topology: Topology, density: number, seed = randomSeed()): Start {
  const { width, height } =
    topology.kind === 'plane' ? { width: PLANE_SOUP_SIDE, height: PLANE_SOUP_SIDE } : topology;
  const soup = { seed, density, width, height };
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

export function randomise(store: LifeStore, seed?: number): void {
  const { world, density } = store.getState();
  const start = randomStart(world.rule, world.topology, density, seed);
  if (world.topology.kind === 'plane') open(store, start);
  else begin(store, start);
}

export function clear(store: LifeStore): void {
  const { rule, topology } = store.getState().world;
  const world = emptyWorld(rule, topology);
  // From far out, an empty plane would be too small to draw on.
  if (topology.kind === 'plane') open(store, { world });
  else begin(store, { world }, { selection: null });
}

export const editFromHere = (store: LifeStore): void => edit(store, (world) => world);

/** The problem is returned and not shown, because it belongs beside the field. */
export function setRule(
  store: LifeStore,
  rule: Rule,
  topology = store.getState().world.topology,
): Problem | undefined {
  const { start, world } = store.getState();
  const changed = attempt(() => withRuleAndTopology(world, rule, topology));
  if (!changed.ok) return changed.error;
  if (changed.value === world) return undefined;
  const soup = world.generation === 0n && sameTopology(topology, world.topology) ? start.soup : undefined;
  begin(store, { world: { ...changed.value, generation: 0n }, about: start.about, soup });
  return undefined;
}

/** Works out a change of size or edges, so that the user can be asked before any cell is cut off. */
export const planTopology = (store: LifeStore, topology: Topology) =>
  attempt(() => {
    const { world } = store.getState();
    return {
      cutOff: population(world) - population(withTopology(world, topology)),
      apply() {
        if (!sameTopology(store.getState().world.topology, topology))
          edit(store, (present) => withTopology(present, topology));
      },
    };
  });
