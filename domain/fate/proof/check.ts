// The judge of every proof. It trusts the engine, and nothing that the search has found: a wrong claim is only refused.
import { greater, magnitude } from '../../cells/arithmetic.ts';
import {
  difference,
  isOddCell,
  rectAround,
  samePoint,
  scaled,
  sum,
  union,
  type Point,
} from '../../cells/geometry.ts';
import { overlaid } from '../../cells/tree/combine.ts';
import { treeFromCells } from '../../cells/tree/convert.ts';
import { treeBounds } from '../../cells/tree/measure.ts';
import { emptyTree, sameTree, type Quadtree } from '../../cells/tree/quadtree.ts';
import { translated } from '../../cells/tree/transform.ts';
import { behaviourOf, isLive } from '../../rules/rule.ts';
import { rulesInTurn, type PlaneWorld } from '../../world/world.ts';
import { advanced } from '../search.ts';
import type { Work } from '../work.ts';
import { cornersOf, stayApart, type MovingShape } from './apart.ts';
import { periodsLater, type Body, type EscapeProof, type GrowthProof, type Piece } from './proof.ts';

/** The furthest that anything can act in so many generations. */
export const lightCone = ({ rule }: PlaneWorld, generations: number): bigint =>
  BigInt(behaviourOf(rule).reach * generations);

/** Whether every pattern runs alike when it is this much later and further on, and could get there in the time. */
function isSymmetry(world: PlaneWorld, period: number, move: Point): boolean {
  const turnsTriangles = behaviourOf(world.rule).lattice === 'triangular' && isOddCell(move);
  const isTooFast = greater(magnitude(move.x), magnitude(move.y)) > lightCone(world, period);
  const isWholeTurns = period > 0 && period % rulesInTurn(world).length === 0;
  return !world.topology.surface && isWholeTurns && !turnsTriangles && !isTooFast;
}

/** A shape that holds a body at all times, if it does come back as it claims. Speeds are in cells per `time`. */
function* pathOf(world: PlaneWorld, { cells, period, move }: Body, time: bigint): Work<MovingShape | null> {
  let swept = treeBounds(cells);
  if (!swept || !isSymmetry(world, period, move)) return null;
  let alone = { ...world, tree: cells };
  for (let phase = 0; phase < period; phase++) {
    alone = yield* advanced(alone, 1);
    swept = union(swept, treeBounds(alone.tree) ?? swept);
  }
  if (!sameTree(alone.tree, translated(cells, move))) return null;
  // The shape glides where the body moves in jumps, so it can be up to one move ahead of it.
  const corners = cornersOf(swept).flatMap((corner) => [corner, difference(corner, move)]);
  return { corners, velocities: [scaled(move, time / BigInt(period))] };
}

/** Whether a world consists of bodies that each repeat for ever, since no two ever have a neighbour in common. */
export function* provesEscape(world: PlaneWorld, { bodies }: EscapeProof): Work<boolean> {
  const whole = bodies.map(({ cells }) => cells).reduce(overlaid, emptyTree(world.tree.depth));
  if (!sameTree(whole, world.tree)) return false;
  const time = [...new Set(bodies.map(({ period }) => BigInt(period)))].reduce((a, b) => a * b, 1n);
  const paths: MovingShape[] = [];
  for (const body of bodies) {
    const path = yield* pathOf(world, body, time);
    if (!path || !paths.every((other) => stayApart(path, other, 2n * lightCone(world, 1)))) return false;
    paths.push(path);
  }
  return true;
}

/** Some move makes up a whole share of every walk, so the copies are those of a shorter walk, shifted each way. */
function* copies(cells: Quadtree, moves: readonly Point[], steps: bigint): Work<Quadtree> {
  if (steps === 0n) return cells;
  const share = (steps - 1n) / BigInt(moves.length) + 1n;
  const fewer = yield* copies(cells, moves, steps - share);
  yield;
  return moves.map((move) => translated(fewer, scaled(move, share))).reduce(overlaid);
}

/** The cells that a proof describes. Where copies overlap, the greatest state stands. */
function* cellsOfProof({ pieces }: GrowthProof, depth: number): Work<Quadtree> {
  const states = new Set(pieces.flatMap(({ cells }) => cells.map(({ state }) => state)));
  let whole = emptyTree(depth);
  for (const state of [...states].sort((a, b) => a - b)) {
    for (const { cells, moves, steps } of pieces) {
      const own = cells.filter((cell) => cell.state === state);
      whole = overlaid(whole, yield* copies(treeFromCells(own, depth), moves, steps));
    }
  }
  return whole;
}

/** Shapes are measured in sixths of a cell, so that the middle of a stream or a triangle is a whole number. */
const SIXTHS = 6n;

/** The part of a piece whose walks have these average steps. */
function regionOf({ cells, steps }: Piece): (velocities: readonly Point[]) => MovingShape {
  const box = cornersOf(rectAround(cells)).map((corner) => scaled(corner, SIXTHS));
  return (velocities) => ({
    velocities,
    corners: velocities.flatMap((velocity) => box.map((corner) => sum(corner, scaled(velocity, steps)))),
  });
}

/**
 * Whether the surroundings of every cell will always be a copy of some that were there a period earlier. The copies
 * that a move has a whole share in follow that move, and so must everything near them: whatever was reached without
 * that move has to stay away.
 */
export function isSpreadOut(world: PlaneWorld, { period, pieces }: GrowthProof): boolean {
  const gap = 4n * SIXTHS * lightCone(world, period);
  const regions = pieces.map((piece) => ({ moves: piece.moves, region: regionOf(piece) }));
  return regions.every(({ moves, region }) =>
    moves.every((move) => {
      const share = SIXTHS / BigInt(moves.length);
      const following = region(moves.map((other) => sum(scaled(move, share), scaled(other, SIXTHS - share))));
      return regions.every((other) => {
        const rest = other.moves.filter((own) => !samePoint(own, move)).map((own) => scaled(own, SIXTHS));
        return rest.length === 0 || stayApart(following, other.region(rest), gap);
      });
    }),
  );
}

/** 0 if the moves are all one, 1 if they lie on a line, and otherwise 2. */
function dimensionOf([first, second = first, third = first]: readonly Point[]): number {
  const [a, b] = [difference(second!, first!), difference(third!, first!)];
  if (a.x * b.y !== a.y * b.x) return 2;
  return a.x || a.y || b.x || b.y ? 1 : 0;
}

/** The power of the generation with which a world is proved to grow for ever; 0 if the proof does not hold. */
export function* provenOrder(world: PlaneWorld, proof: GrowthProof): Work<number> {
  const { period, pieces } = proof;
  const isSound = ({ cells, moves, steps }: Piece) =>
    steps >= 0n &&
    cells.length > 0 &&
    cells.every(({ state }) => isLive(world.rule, state)) &&
    [1, 2, 3].includes(moves.length) &&
    moves.every((move) => isSymmetry(world, period, move));
  if (!pieces.every(isSound) || !isSpreadOut(world, proof)) return 0;
  const { depth } = world.tree;
  if (!sameTree(world.tree, yield* cellsOfProof(proof, depth))) return 0;
  const next = yield* advanced(world, period);
  if (!sameTree(next.tree, yield* cellsOfProof(periodsLater(proof, 1n), depth))) return 0;
  return Math.max(0, ...pieces.map(({ moves }) => dimensionOf(moves)));
}
