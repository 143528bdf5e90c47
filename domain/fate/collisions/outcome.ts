import { point } from '../../cells/geometry.ts';
import { clipped } from '../../cells/tree/clip.ts';
import { overlaid, without } from '../../cells/tree/combine.ts';
import { treeFromCells } from '../../cells/tree/convert.ts';
import { emptyTree, type Quadtree } from '../../cells/tree/quadtree.ts';
import { treeOf, type World } from '../../world/world.ts';
import { placesOf, type CensusRow } from '../census/census.ts';
import { searchFate } from '../fate.ts';
import { areaAt } from '../objects/trajectory.ts';
import { advanced } from '../search.ts';
import { withoutMarkings } from '../unmarked.ts';
import type { Verdict } from '../verdict.ts';
import { silently, type Work } from '../work.ts';

/** How a world ends, and its cells when it has settled. The trees are empty unless it settles. */
export interface Outcome {
  readonly verdict: Verdict;
  readonly objects: readonly CensusRow[];
  /** What stays behind. */
  readonly ash: Quadtree;
  readonly ships: Quadtree;
  /** A dotted line along the way of each of those ships. */
  readonly tracks: Quadtree;
}

/** Beyond so many, ships are left among the ash. */
const MOST_SHIPS = 256;
const TRACK_DOTS = 12;
const DOT_SPACING = 3;

function tracksOf(ships: readonly CensusRow[], generation: bigint): Quadtree {
  const dots = ships
    .flatMap(({ trajectories }) => trajectories)
    .flatMap((trajectory) => {
      const { x, y, width, height } = areaAt(trajectory, generation);
      const { dx, dy } = trajectory;
      const longer = Math.max(Math.abs(dx), Math.abs(dy));
      return Array.from({ length: TRACK_DOTS }, (_, dot) => {
        const distance = Number(width + height) / 4 + DOT_SPACING * (dot + 1);
        const ahead = point(Math.round((distance * dx) / longer), Math.round((distance * dy) / longer));
        return { x: x + width / 2n + ahead.x, y: y + height / 2n + ahead.y, state: 1 };
      });
    });
  return treeFromCells(dots);
}

export function* outcomeOf(marked: World, effort: number): Work<Outcome> {
  const world = withoutMarkings(marked);
  const { verdict, census } = yield* silently(searchFate(world, { effort, onPlane: false }));
  const objects = census?.rows ?? [];
  const nothing = emptyTree(treeOf(world).depth);
  if (verdict.kind !== 'stable') return { verdict, objects, ash: nothing, ships: nothing, tracks: nothing };

  const cells = treeOf(yield* advanced(world, verdict.objectsSince - world.generation));
  const flying = objects.filter(({ kind }) => kind === 'spaceship');
  const shown = flying.reduce((sum, { count }) => sum + count, 0) <= MOST_SHIPS ? flying : [];
  const ships = shown
    .flatMap((row) => placesOf(row, verdict.objectsSince, world.topology))
    .reduce((all, place) => overlaid(all, clipped(cells, place)), nothing);
  const tracks = world.topology.kind === 'plane' ? tracksOf(shown, verdict.objectsSince) : nothing;
  return { verdict, objects, ash: without(cells, ships), ships, tracks };
}
