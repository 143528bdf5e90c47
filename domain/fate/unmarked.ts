// Trails and labels never repeat behind a ship, and make no difference to what lives. The search runs without them.
import { ALIVE, DEAD, depthFor, type CellState } from '../cells/cell.ts';
import { leafState } from '../cells/tree/quadtree.ts';
import { remapped } from '../cells/tree/transform.ts';
import { advance } from '../engine/advance.ts';
import { isIn } from '../rules/marked/extension.ts';
import { FIRST_WITHOUT_TRAIL, isFragile, VANISHING_LABEL, WALL } from '../rules/marked/history.ts';
import { isMarkedRule, markedRule } from '../rules/marked/marked.ts';
import type { Rule } from '../rules/rule.ts';
import { withRule } from '../world/edit.ts';
import { sameCells, treeOf, worldOfTree, type World } from '../world/world.ts';

/** The set of the states that a world's cells have. */
function statesIn(world: World): number {
  const tree = treeOf(world);
  let states = 0;
  remapped(tree, 1, (leaf, x, y) => {
    states |= 1 << leafState(tree, leaf, x, y);
    return DEAD;
  });
  return states;
}

export function converted(world: World, rule: Rule, convert: (state: CellState) => CellState): World {
  const tree = treeOf(world);
  const cells = remapped(tree, depthFor(rule.states), (leaf, x, y) => convert(leafState(tree, leaf, x, y)));
  return { ...worldOfTree(rule, world.topology, cells), generation: world.generation };
}

function wallOrTrailless(state: CellState): CellState {
  if (state === WALL) return WALL;
  return state % 2 === 1 ? FIRST_WITHOUT_TRAIL : DEAD;
}

/** A world whose live cells are those of this one in every generation, with as few other states as can be. */
export function withoutMarkings(world: World): World {
  const { rule } = world;
  if (!isMarkedRule(rule)) return world;
  const states = statesIn(world);
  const isPlain = rule.marking === 'Investigator' ? states >> ALIVE <= 1 : !isIn(states, WALL);
  if (isPlain) return withRule(world, rule.plain);
  if (rule.marking === 'Investigator') return world;

  // Super has live states that leave no trail, and the same walls as History.
  const trailless = markedRule(rule.plain, 'Super');
  const bare = converted(world, trailless, wallOrTrailless);
  if (rule.marking === 'History') return bare;
  if (sameCells(advance(bare), converted(advance(world), trailless, wallOrTrailless))) return bare;
  // A label beside a wall prevents a birth once, and is then gone. The vanishing label does just the same.
  return converted(
    world,
    trailless,
    (state) => wallOrTrailless(state) || (isFragile(state) ? VANISHING_LABEL : DEAD),
  );
}
