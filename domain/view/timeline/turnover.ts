import { gridPopulation, type Grid } from '../../cells/grid.ts';
import { isPlane, treeOf, type World } from '../../world/world.ts';
import { without } from '../../cells/tree/combine.ts';
import { treePopulation } from '../../cells/tree/measure.ts';
import { withStates } from '../../cells/tree/transform.ts';

export interface Turnover {
  readonly births: bigint;
  readonly deaths: bigint;
}

const onlyIn = (a: Grid, b: Grid) =>
  BigInt(gridPopulation({ ...a, words: a.words.map((word, i) => word & ~b.words[i]!) }));

/** How many cells came alive, and how many stopped being alive, between two generations of a run. */
export function turnover(before: World, after: World): Turnover {
  if (!isPlane(before) && !isPlane(after) && before.grid.depth === 1) {
    return { births: onlyIn(after.grid, before.grid), deaths: onlyIn(before.grid, after.grid) };
  }
  const living = (world: World) => withStates(treeOf(world), 2);
  const [was, is] = [living(before), living(after)];
  return { births: treePopulation(without(is, was)), deaths: treePopulation(without(was, is)) };
}
