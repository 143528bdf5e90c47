// Steps a large board as bands, one on this thread and one on each of the others that is ready. Any board kernel will
// do. The threads meet after a number of generations, when the bands are pasted together and cut out again.
import { emptyGrid, sameGrid, type Grid } from '../../cells/grid.ts';
import { behaviourOf } from '../../rules/rule.ts';
import type { FiniteWorld } from '../../world/world.ts';
import type { BoardEngine } from '../kernels/kernel.ts';
import { BandThread, type BandWorker } from './band-thread.ts';
import { bandsOf, cutBand, pasteBand, stepBand } from './bands.ts';
import { spreadBoardsWith, type BoardRun } from './board.ts';

/** Stepping a margin is wasted work, so a band is at least this many times as tall as its margin. */
const ROWS_PER_MARGIN = 16;
/** With less work than this between meetings, they would cost more than the threads save. */
const LEAST_SHARED_MS = 2;
/** A run can pause only at a meeting, so no thread works for longer than this between two. */
const MOST_MS_EACH = 16;
/** Starting a thread takes time, so one more is started only after each this much work on large boards. */
const STARTING_MS = 100;
/** The words that the fastest kernel steps in a millisecond. */
const WORDS_PER_MS = 2 ** 20;
/** Cutting and pasting the bands takes about as long as this many generations on that kernel. */
const COPYING_GENERATIONS = 8;
/** One thread skips the settled parts of a board, but a fresh band must step them all. Below this, one is quicker. */
const LEAST_CHANGING_SHARE = 0.1;

interface Plan {
  readonly threads: number;
  /** The generations between meetings. */
  readonly generations: number;
}

/** The most threads that a run is large enough for, if that is more than one. */
function planFor(
  { rule, grid }: FiniteWorld,
  wanted: number,
  msEach: number,
  mostThreads: number,
): Plan | undefined {
  const leastMs = Math.max(LEAST_SHARED_MS, (COPYING_GENERATIONS * grid.words.length) / WORDS_PER_MS);
  for (let threads = mostThreads; threads > 1; threads--) {
    const byMargin = grid.height / threads / ROWS_PER_MARGIN / behaviourOf(rule).reach;
    const byTime = Math.ceil(Math.max(leastMs, MOST_MS_EACH * threads) / msEach);
    const generations = Math.floor(Math.min(wanted, byMargin, byTime));
    if (generations * msEach >= leastMs) return { threads, generations };
  }
  return undefined;
}

/** The bands of a triangular torus of odd height would disagree about the row where it wraps. */
const canBeCut = ({ rule, topology }: FiniteWorld) =>
  !topology.surface && (behaviourOf(rule).lattice !== 'triangular' || topology.height % 2 === 0);

function bandedBoard(engine: BoardEngine, plan: Plan, readyThreads: () => BandThread[]): BoardRun {
  let world: FiniteWorld;
  let mark: Grid | undefined;
  /** Whether the present cells are in the engine. If not, they are `world.grid`. */
  let isWhole = false;
  /** The last two grids that bands were pasted into. The older is used again, unless `grid` has handed it out. */
  let drafts: Grid[] = [];
  let ownWords = new Uint32Array();
  // Until the first step, the engine's last run is the best guess.
  let changingShare = engine.changingShare?.() ?? 1;

  function ownRoom(length: number): Uint32Array {
    if (ownWords.length !== length) ownWords = new Uint32Array(length);
    return ownWords;
  }

  function stepInBands(threads: readonly BandThread[], generations: number): void {
    if (isWhole) world = { ...world, grid: engine.grid() };
    isWhole = false;
    const bands = bandsOf(world, threads.length + 1, generations * behaviourOf(world.rule).reach);
    threads.forEach((thread, i) => thread.offer(world, bands[i + 1]!, generations));
    const { width, height, depth } = world.grid;
    const draft = drafts[1] ?? emptyGrid(width, height, depth);
    drafts = [draft, ...drafts.slice(0, 1)];
    changingShare = 0;
    for (const [i, band] of bands.entries()) {
      const stepped =
        threads[i - 1]?.collect() ?? stepBand(engine, cutBand(world, band, ownRoom), generations);
      pasteBand(draft, band, stepped.grid);
      changingShare += stepped.changingShare / bands.length;
    }
    world = { ...world, grid: draft };
  }

  return {
    generationsPerSlice: () => plan.generations,
    load(loaded, watched) {
      world = loaded;
      mark = watched;
      isWhole = false;
    },
    step(generations) {
      const threads = changingShare < LEAST_CHANGING_SHARE ? [] : readyThreads();
      if (threads.length > 0) {
        stepInBands(threads, generations);
        return mark && sameGrid(world.grid, mark) ? generations : 0;
      }
      if (!isWhole) engine.load(world, mark);
      isWhole = true;
      const stepsToMark = engine.step(generations);
      changingShare = engine.changingShare?.() ?? 1;
      return stepsToMark;
    },
    grid() {
      drafts = [];
      return isWhole ? engine.grid() : world.grid;
    },
  };
}

/**
 * Lets long runs of large boards use up to this many threads, this one among them, which must be allowed to block.
 * The others start when a run first calls for them. Gives the function that ends them.
 */
export function stepBoardsOnThreads(mostThreads: number, startWorker: () => BandWorker): () => void {
  const threads: BandThread[] = [];
  let askedMs = 0;

  spreadBoardsWith((engine, world, generations) => {
    const { rule, grid } = world;
    const msEach = Math.max(1 / engine.generationsPerSlice(grid), grid.words.length / WORDS_PER_MS);
    const withThisMs = askedMs + Number(generations) * msEach;
    const worthStarting = Math.floor(withThisMs / STARTING_MS);
    const most = Math.min(mostThreads, 1 + Math.max(1, worthStarting));
    const plan = canBeCut(world) && planFor(world, Number(generations), msEach, most);
    if (!plan) return engine;
    askedMs = withThisMs;
    return bandedBoard(engine, plan, () => {
      while (worthStarting > 0 && threads.length < plan.threads - 1)
        threads.push(new BandThread(startWorker()));
      return threads
        .slice(0, plan.threads - 1)
        .filter((thread) => thread.isReadyFor(rule, behaviourOf(rule).id));
    });
  });

  return () => {
    spreadBoardsWith(undefined);
    for (const thread of threads) thread.close();
  };
}
