// Makes puzzles from a seed. A link holds only the seed, so the puzzle that one gives must never change.
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { DEAD } from '../cells/cell.ts';
import { nextSeed, scramble } from '../cells/random.ts';
import { advance } from '../engine/advance.ts';
import { fateOf } from '../fate/fate.ts';
import { readPatternText } from '../formats/read.ts';
import { LIFE } from '../rules/notation.ts';
import { differing } from '../tasks/answer.ts';
import { spotsOf, treeOfSpots } from '../tasks/picture.ts';
import type { Area, Spot } from '../tasks/task.ts';
import { unwrap } from '../text/problem.ts';
import { setCells } from '../world/edit.ts';
import { PLANE } from '../world/topology.ts';
import { cellAt, treeOf, worldOfTree, type World } from '../world/world.ts';
import { LONG_LIFE, type Puzzle } from './puzzle.ts';

const KINDS = ['add', 'remove', 'prolong', 'mend'] as const;

/** Still lifes of 12 to 20 cells that soups leave. */
const STILL_LIFES = `
  xs12_g8o653z11 xs14_g88m952z121 xs14_69bqic xs14_g88b96z123 xs16_g88m996z1221 xs18_rhe0ehr xs12_raar
  xs14_39e0e93 xs15_354cgc453 xs12_0g8o652z121 xs12_178br xs12_2egm96 xs13_17871ac xs14_6970796
  xs14_69e0eic xs14_j1u066z11
`
  .trim()
  .split(/\s+/);

/** Gives a whole number below the one given. */
type Random = (below: number) => number;

function randomFrom(seed: string): Random {
  let state = new DataView(sha256(utf8ToBytes(seed)).buffer).getUint32(0);
  return (below) => {
    state = nextSeed(state);
    return scramble(state) % below;
  };
}

const worldOf = (spots: readonly Spot[]) => worldOfTree(LIFE, PLANE, treeOfSpots(spots, LIFE));

const isAlive = (world: World, [x, y]: Spot) => cellAt(world, x, y).state !== DEAD;

const flipped = (world: World, spot: Spot) =>
  setCells(world, [{ x: spot[0], y: spot[1] }], isAlive(world, spot) ? 0 : 1);

const square = (x: number, y: number, side: number): Area => ({ x, y, width: side, height: side });

const spotsIn = ({ x, y, width, height }: Area): Spot[] =>
  Array.from({ length: width * height }, (_, i) => [x + (i % width), y + Math.floor(i / width)]);

/** So many of the items, in a random order. */
function some<T>(items: readonly T[], count: number, random: Random): T[] {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(random(left.length), 1)[0]!);
}

/** Nothing where the verdict is unknown. */
function endOf(world: World): { dies: boolean; generation: number } | undefined {
  const { verdict } = fateOf(world);
  return 'since' in verdict
    ? { dies: verdict.kind === 'extinct', generation: Number(verdict.since) }
    : undefined;
}

/** Tries every change of one cell in a small soup. Nothing if the puzzle would be unsolvable, or too easy. */
function oneCellPuzzle(kind: 'add' | 'remove' | 'prolong', random: Random): Puzzle | undefined {
  const [side, count] = kind === 'remove' ? [5, 11] : [4, 7];
  const start = worldOf(some(spotsIn(square(0, 0, side)), count, random));
  const alone = endOf(start);
  if (!alone || alone.dies || alone.generation > 30) return undefined;

  const area = square(-1, -1, side + 2);
  const changes = spotsIn(area).filter((spot) => isAlive(start, spot) === (kind === 'remove'));
  const solutions: [Spot, number][] = [];
  for (const spot of changes) {
    const end = endOf(flipped(start, spot));
    if (!end) return undefined;
    if (kind === 'prolong' ? end.generation >= LONG_LIFE : end.dies) solutions.push([spot, end.generation]);
  }
  solutions.sort(([, a], [, b]) => (kind === 'prolong' ? b - a : a - b));
  const [first, last] = [solutions[0], solutions.at(-1)];
  if (!first || first[1] === last![1] || solutions.length > changes.length / 3) return undefined;
  const [spot, best] = first;
  const solution = kind === 'remove' ? { removed: [spot] } : { added: [spot] };
  return {
    kind,
    start,
    area,
    best,
    solution,
    scores: Object.fromEntries(solutions.map(([at, score]) => [at.join(), score])),
  };
}

/** At most so many cells that make a world still. A cell that would change is cured only by one added on or next to it. */
function repair(world: World, most: number): Spot[] | undefined {
  const next = advance(world);
  const changing = differing(world, next)[0] ?? differing(next, world)[0];
  if (!changing) return [];
  if (most === 0) return undefined;
  for (const spot of spotsIn(square(changing[0] - 1, changing[1] - 1, 3))) {
    const rest = !isAlive(world, spot) && repair(flipped(world, spot), most - 1);
    if (rest) return [spot, ...rest];
  }
  return undefined;
}

/** A still life without a few of its cells. Nothing if fewer would make it still again. */
function mendingPuzzle(random: Random): Puzzle | undefined {
  const best = 2 + random(2);
  const { world } = unwrap(readPatternText(STILL_LIFES[random(STILL_LIFES.length)]!));
  const [isTransposed, signX, signY] = [random(2), 1 - 2 * random(2), 1 - 2 * random(2)];
  const turned = spotsOf(treeOf(world)).map(([x, y]): Spot =>
    isTransposed ? [signX * y, signY * x] : [signX * x, signY * y],
  );
  const [xs, ys] = [turned.map(([x]) => x), turned.map(([, y]) => y)];
  const whole = turned.map(([x, y]): Spot => [x - Math.min(...xs), y - Math.min(...ys)]);
  const added = some(whole, best, random);
  const start = worldOf(whole.filter((spot) => !added.includes(spot)));
  if (repair(start, best - 1)) return undefined;
  const [width, height] = [xs, ys].map((all) => Math.max(...all) - Math.min(...all) + 5) as [number, number];
  return { kind: 'mend', start, area: { x: -2, y: -2, width, height }, best, solution: { added } };
}

export function puzzleOf(seed: string): Puzzle {
  const random = randomFrom(seed);
  const kind = KINDS[random(KINDS.length)]!;
  for (;;) {
    const puzzle = kind === 'mend' ? mendingPuzzle(random) : oneCellPuzzle(kind, random);
    if (puzzle) return puzzle;
  }
}
