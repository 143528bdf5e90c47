// Whether this machine's GPU may step a rule. It must give the processor's cells, and in less time.
import { sameGrid } from '../../../domain/cells/index.ts';
import { advance } from '../../../domain/engine/index.ts';
import { behaviourOf, type Rule } from '../../../domain/rules/index.ts';
import { randomWorld, type FiniteWorld } from '../../../domain/world/index.ts';
import { compileRule, openGpuBoard } from './board.ts';

/** Some tens of milliseconds for the processor. The sides are odd, so that rows end inside a word. */
const TRIAL_BOARD = { width: 4099, height: 1027 };
const TRIAL_GENERATIONS = 256;

export interface ApprovedGpu {
  readonly device: GPUDevice;
  readonly pipeline: GPUComputePipeline;
  /** The words of cells that it steps in a millisecond, as last measured. */
  pace: number;
}

/** While a rule is being compiled it has null, and then the function that runs its trial. */
const trials = new Map<string, (() => Promise<ApprovedGpu | null>) | null>();

let requested: Promise<GPUDevice | undefined> | undefined;

async function prepare(rule: Rule) {
  requested ??= navigator.gpu
    .requestAdapter({ powerPreference: 'high-performance' })
    // A fallback adapter is software, and would hold the board up for seconds only to fail its trial.
    .then((adapter) => (adapter?.info.isFallbackAdapter ? undefined : adapter?.requestDevice()));
  const device = await requested;
  if (!device) return null;
  const pipeline = await compileRule(device, rule);
  let outcome: Promise<ApprovedGpu | null> | undefined;
  return () => (outcome ??= tryOut(device, pipeline, rule).catch(() => null));
}

async function tryOut(device: GPUDevice, pipeline: GPUComputePipeline, rule: Rule) {
  const soup = { ...TRIAL_BOARD, seed: 1, density: 0.5 };
  const world = randomWorld(rule, { kind: 'torus', ...TRIAL_BOARD }, soup) as FiniteWorld;
  const board = openGpuBoard(device, pipeline, world.grid.words.byteLength);
  try {
    // Each side's first step compiles its code. It is compared too, since a soup may die out or fill the board.
    if (!sameGrid((await board.step(world, 1)).grid, advance(world).grid)) return null;
    const began = performance.now();
    const { grid, steppingMs } = await board.step(world, TRIAL_GENERATIONS);
    const between = performance.now();
    const expected = advance(world, TRIAL_GENERATIONS).grid;
    if (performance.now() - between <= between - began || !sameGrid(grid, expected)) return null;
    return { device, pipeline, pace: (grid.words.length * TRIAL_GENERATIONS) / Math.max(steppingMs, 1) };
  } finally {
    board.close();
  }
}

/**
 * Null until the rule has been compiled, which the first call starts. The trial is run by a call, and not in the
 * background, where the processor's slices would delay its answers.
 */
export async function approvedGpu(rule: Rule): Promise<ApprovedGpu | null> {
  const { id } = behaviourOf(rule);
  if (!trials.has(id) && globalThis.navigator?.gpu) {
    trials.set(id, null);
    prepare(rule).then(
      (trial) => trials.set(id, trial),
      () => {},
    );
  }
  return trials.get(id)?.() ?? null;
}

/** After a failure, the rule stays on the processor until the worker starts again. */
export const withdrawApproval = (rule: Rule): void => void trials.set(behaviourOf(rule).id, null);
