import { ALIVE } from '../cells/cell.ts';
import { advance } from '../engine/advance.ts';
import { leastSpelling } from '../formats/apgcode.ts';
import type { BlockRule } from '../rules/block/block.ts';
import { LIFE } from '../rules/notation.ts';
import { ORIENTATIONS, type Orientation } from '../rules/orientations.ts';
import { behaviourOf, bornFromNothing, isIsotropic, symmetriesOf, type Rule } from '../rules/rule.ts';
import { excerpt, msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { population, type PlaneWorld } from '../world/world.ts';
import { soupCells, soupWorld } from './soup.ts';
import { SYMMETRIES, type Symmetry } from './symmetry.ts';

/** A soup that passes this population is taken to be exploding. */
export const EXPLODED = 2 ** 14;
const TRIAL_SOUPS = 24;
const TRIAL_GENERATIONS = 2 ** 13;
const MOST_EXPLOSIONS = 5;

/** Throws its refusal, for a rule whose soups cannot be split into objects. */
export function searchableRule(rule: Rule): BlockRule {
  const name = { rule: excerpt(rule.notation) };
  const { asBlockRule } = behaviourOf(rule);
  if (!asBlockRule) {
    refuse(
      msg(
        'The rule {rule} cannot be searched. Choose a two-state rule on the eight neighbours, or a Generations rule.',
        name,
      ),
    );
  }
  if (bornFromNothing(rule)) {
    refuse(msg('The rule {rule} cannot be searched, because under B0 empty space comes alive.', name));
  }
  return asBlockRule;
}

/** Where an orientation takes one cell that lies on no mirror, which tells it from the others of any lattice. */
const imageUnder = (orientation: Orientation) => Object.values(orientation({ x: 1, y: 7 })).join();

/** Whether soups of this symmetry keep it as they run, which they do if the rule has all their turns and reflections. */
function keepsSymmetry(rule: Rule, symmetry: Symmetry): boolean {
  const soup = soupCells('trial', symmetry).map((cell) => ({ ...cell, state: ALIVE }));
  const spellings = ORIENTATIONS.square.map((orientation) => leastSpelling([soup], LIFE, [orientation]));
  const ofRule = symmetriesOf(rule).map(imageUnder);
  return ORIENTATIONS.square.every(
    (orientation, i) => spellings[i] !== spellings[0] || ofRule.includes(imageUnder(orientation)),
  );
}

/** Throws its refusal. */
export function requireSymmetry(rule: Rule, symmetry: Symmetry): void {
  if (isIsotropic(rule) || keepsSymmetry(rule, symmetry)) return;
  refuse(
    msg(
      'The rule {rule} lacks the symmetry {symmetry}, so such soups would not stay symmetric. Choose from {names}.',
      {
        rule: excerpt(rule.notation),
        symmetry,
        names: SYMMETRIES.filter((other) => keepsSymmetry(rule, other)).join(', '),
      },
    ),
  );
}

function explodes(soup: PlaneWorld): boolean {
  let world = soup;
  while (world.generation < TRIAL_GENERATIONS && population(world) <= EXPLODED) {
    world = advance(world, 64n + world.generation / 2n);
  }
  return population(world) > EXPLODED;
}

/**
 * As `searchableRule`, and it also refuses a symmetry that it lacks and an explosive rule. The trial soups are the
 * same for every search.
 */
export function requireSearchable(rule: Rule, symmetry: Symmetry): void {
  searchableRule(rule);
  requireSymmetry(rule, symmetry);
  let explosions = 0;
  for (let tried = 1; tried <= TRIAL_SOUPS; tried++) {
    if (explodes(soupWorld(rule, symmetry, `trial${tried}`))) explosions++;
    if (explosions <= MOST_EXPLOSIONS) continue;
    refuse(
      msg(
        'The rule {rule} is explosive: {explosions} of {tried} trial soups grew past {cells} cells. Such soups leave no ash to count, so choose a rule in which most of them settle.',
        { rule: excerpt(rule.notation), explosions, tried, cells: EXPLODED },
      ),
    );
  }
}
