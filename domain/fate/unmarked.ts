// Trails and labels never repeat behind a ship, and make no difference to what lives. The search runs without them.
import { ALIVE, DEAD, depthFor, isIn, type CellState } from '../cells/cell.ts';
import { mapStates } from '../cells/tree/transform.ts';
import { advance } from '../engine/advance.ts';
import { wallOrTrailless } from '../rules/marked/convert.ts';
import { isFragile, VANISHING_LABEL, WALL } from '../rules/marked/history.ts';
import { markedRule } from '../rules/marked/marked.ts';
import { behaviourOf, type Rule } from '../rules/rule.ts';
import { withRule } from '../world/edit.ts';
import { sameCells, treeOf, worldOfTree, type PlaneWorld, type World } from '../world/world.ts';

/** The set of the states that a world's cells have. */
function statesIn(world: World): number {
  let states = 0;
  mapStates(treeOf(world), 1, (state) => {
    states |= 1 << state;
    return DEAD;
  });
  return states;
}

const converted = (world: World, rule: Rule, convert: (state: CellState) => CellState): World =>
  worldOfTree(
    rule,
    world.topology,
    mapStates(treeOf(world), depthFor(rule.states), convert),
    world.generation,
  );

/** A world whose live cells are those of this one in every generation, with as few other states as can be. */
export function withoutMarkings(world: World): World {
  const { marked } = behaviourOf(world.rule);
  if (!marked) return world;
  const { marking, plain } = marked;
  const states = statesIn(world);
  const isPlain = marking === 'Investigator' ? states >> ALIVE <= 1 : !isIn(states, WALL);
  if (isPlain) return withRule(world, plain);
  if (marking === 'Investigator') return world;

  // Super has live states that leave no trail, and the same walls as History.
  const trailless = markedRule(plain, 'Super');
  const bare = converted(world, trailless, wallOrTrailless);
  if (marking === 'History') return bare;
  if (sameCells(advance(bare), converted(advance(world), trailless, wallOrTrailless))) return bare;
  // A label beside a wall prevents a birth once, and is then gone. The vanishing label does just the same.
  return converted(
    world,
    trailless,
    (state) => wallOrTrailless(state) || (isFragile(state) ? VANISHING_LABEL : DEAD),
  );
}

/** The same live cells without their markings, which would never repeat behind a ship. */
export function plainOnPlane(world: PlaneWorld): PlaneWorld {
  const plain = withoutMarkings(world);
  return { ...world, rule: plain.rule, tree: treeOf(plain) };
}
