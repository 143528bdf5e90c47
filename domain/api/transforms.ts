import type { AnyTurn } from '../cells/tree/turn.ts';
import { cellsToPlace } from '../engine/advance.ts';
import { behaviourOf } from '../rules/rule.ts';
import { msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';
import { combinedWorlds, croppedWorld, movedWorld } from '../world/transform.ts';
import { turnedWorld } from '../world/turn.ts';
import type { World } from '../world/world.ts';
import { checkChoice, checkedPoint, checkedRect, checkedWorld, checkType, type Area } from './checks.ts';

type Whole = number | bigint;

const QUARTER_TURNS: readonly (AnyTurn | null)[] = [null, 'clockwise', 'halfTurn', 'anticlockwise'];

/**
 * Moves every cell rightward and downward. Cells wrap round a plain torus; across any other edge, it throws a `Refusal`.
 * So it does on triangles if `dx + dy` is odd.
 * @example translate(world, 10, -3)
 */
export const translate = (world: World, dx: Whole, dy: Whole): World =>
  movedWorld(checkedWorld(world), checkedPoint({ x: dx, y: dy }));

/**
 * Turns clockwise by so many quarter turns. On the plane the pattern keeps its top-left corner, and a board or a strip
 * turns as a whole. Hexagons and triangles have no quarter turn, so there an odd number throws a `Refusal`.
 * @example rotate(world, -1)
 */
export function rotate(world: World, quarterTurns = 1): World {
  checkType(Number.isInteger(quarterTurns), 'quarterTurns', 'integer', quarterTurns);
  const checked = checkedWorld(world);
  if (quarterTurns % 2 !== 0 && behaviourOf(checked.rule).lattice !== 'square')
    refuse(msg('Hexagons and triangles cannot be turned by a quarter. Turn them by a half, or flip them.'));
  const turn = QUARTER_TURNS.at(quarterTurns % 4);
  return turn ? turnedWorld(checked, turn) : checked;
}

/**
 * Swaps left and right (`horizontal`) or top and bottom (`vertical`) as the lattice is drawn. On the plane the pattern
 * keeps its top-left corner, and a board or a strip flips as a whole.
 * @example flip(world, 'vertical')
 */
export function flip(world: World, direction: 'horizontal' | 'vertical' = 'horizontal'): World {
  checkChoice('direction', ['horizontal', 'vertical'], direction);
  return turnedWorld(checkedWorld(world), direction === 'horizontal' ? 'flipHorizontal' : 'flipVertical');
}

/**
 * Keeps only the cells inside a rectangle, where they are.
 * @example crop(world, { x: -50, y: -50, width: 100, height: 100 })
 */
export const crop = (world: World, area: Area): World =>
  croppedWorld(checkedWorld(world), checkedRect('area', area));

/**
 * The cells that are in either world (`or`), in just one (`xor`) or in both (`and`). With `copy`, the box round the
 * cells of `top` replaces what is under it. The result has the rule, board and generation of `base`.
 * @example combine(gun, translate(eater, 40, 26))
 */
export function combine(base: World, top: World, mode: 'or' | 'xor' | 'and' | 'copy' = 'or'): World {
  checkChoice('mode', ['or', 'xor', 'and', 'copy'], mode);
  const board = checkedWorld(base);
  return combinedWorlds(board, cellsToPlace(checkedWorld(top), board), mode);
}
