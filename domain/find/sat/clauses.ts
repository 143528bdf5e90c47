// A rule and a count of cells as clauses. A rule gets one for each of its prime implicates: that is more than it needs,
// but the solver then sees all that a block implies without searching.
import { FALSE, TRUE, type Literal, type Solver } from './solver.ts';

/** Some cells of a block, numbered in reading order, whose states decide the centre's next one. */
interface Cause {
  readonly alive: readonly number[];
  readonly dead: readonly number[];
}

const PLACES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const FREE = 2;
const UNDECIDED = 2;

/** The least causes of a dead cell, and of a live one. A block with free cells is nine digits in base 3. */
function leastCauses(table: Uint8Array): [Cause[], Cause[]] {
  const weights = PLACES.map((place) => 3 ** (8 - place));
  const digit = (block: number, weight: number) => Math.floor(block / weight) % 3;
  const next = new Uint8Array(3 ** 9);
  for (let block = 0; block < next.length; block++) {
    const free = weights.find((weight) => digit(block, weight) === FREE);
    if (!free) next[block] = table[parseInt(block.toString(3), 2)]!;
    else next[block] = next[block - free] === next[block - 2 * free] ? next[block - free]! : UNDECIDED;
  }
  const causes: [Cause[], Cause[]] = [[], []];
  next.forEach((state, block) => {
    if (state === UNDECIDED) return;
    const freed = (weight: number) => block + (FREE - digit(block, weight)) * weight;
    if (weights.some((weight) => freed(weight) !== block && next[freed(weight)] === state)) return;
    const placesOf = (wanted: number) => PLACES.filter((place) => digit(block, weights[place]!) === wanted);
    causes[state]!.push({ alive: placesOf(1), dead: placesOf(0) });
  });
  return causes;
}

const causesKept = /* @__PURE__ */ new WeakMap<Uint8Array, [Cause[], Cause[]]>();

/** Requires the centre of a block, whose cells are in reading order, to become `next`. */
export function addStep(solver: Solver, table: Uint8Array, block: readonly Literal[], next: Literal): void {
  if (!causesKept.has(table)) causesKept.set(table, leastCauses(table));
  causesKept.get(table)!.forEach((causes, state) => {
    const effect = state ? next : -next;
    if (effect === TRUE) return;
    for (const { alive, dead } of causes) {
      const clause = [effect];
      for (const place of alive) clause.push(-block[place]!);
      for (const place of dead) clause.push(block[place]!);
      solver.add(clause);
    }
  });
}

/** Literals of which the one at index n holds if more than n cells are alive, up to index `most`. It is a totalizer. */
function moreThan(solver: Solver, cells: readonly Literal[], most: number): readonly Literal[] {
  if (cells.length <= 1) return cells;
  const half = cells.length >> 1;
  const left = [TRUE, ...moreThan(solver, cells.slice(0, half), most)];
  const right = [TRUE, ...moreThan(solver, cells.slice(half), most)];
  const sums = Array.from({ length: Math.min(cells.length, most + 1) }, () => solver.variable());
  left.forEach((a, i) =>
    right.forEach((b, j) => i + j > 0 && i + j <= sums.length && solver.add([-a, -b, sums[i + j - 1]!])),
  );
  return sums;
}

/** A count takes about as many clauses as its cells times its limit. */
const MOST_CLAUSES = 2e6;

/** Gives a function that lowers the limit on how many of these cells are alive. It says no if that takes too much memory. */
export function cellLimiter(solver: Solver, cells: readonly Literal[]): (most: number) => boolean {
  let sums: readonly Literal[] | undefined;
  return (most) => {
    if (most >= cells.length) return true;
    if (!sums && cells.length * most > MOST_CLAUSES) return false;
    sums ??= moreThan(solver, cells, most);
    solver.add([most < 0 ? FALSE : -sums[most]!]);
    return true;
  };
}
