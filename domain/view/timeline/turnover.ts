import { gridPopulation, type Grid } from '../../cells/grid.ts';
import { isPlane, treeOf, type World } from '../../world/world.ts';
import { without } from '../../cells/tree/combine.ts';
import { treePopulation } from '../../cells/tree/measure.ts';
import type { Quadtree } from '../../cells/tree/quadtree.ts';
import { mapStates } from '../../cells/tree/transform.ts';
import { isLiveAndNotDying } from '../../rules/rule.ts';

export interface Turnover {
  readonly births: bigint;
  readonly deaths: bigint;
}

const onlyIn = (a: Grid, b: Grid) =>
  BigInt(gridPopulation({ ...a, words: a.words.map((word, i) => word & ~b.words[i]!) }));

function living(world: World): Quadtree {
  const { rule } = world;
  const tree = treeOf(world);
  if (rule.states === 2) return tree;
  const bits = Array.from({ length: rule.states }, (_, state) => Number(isLiveAndNotDying(rule, state)));
  return mapStates(tree, 1, (state) => bits[state]!);
}

/** How many cells came alive, and how many stopped being alive, between two generations of a run. */
export function turnover(before: World, after: World): Turnover {
  if (!isPlane(before) && !isPlane(after) && before.grid.depth === 1) {
    return { births: onlyIn(after.grid, before.grid), deaths: onlyIn(before.grid, after.grid) };
  }
  const [was, is] = [living(before), living(after)];
  return { births: treePopulation(without(is, was)), deaths: treePopulation(without(was, is)) };
}
