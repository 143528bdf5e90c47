// Gives each slice of a run to the processor or the GPU, whichever was the faster at it lately.
import { advanceBoardBy, advanceWhile, suitsShader } from '../../../domain/engine/index.ts';
import type { FiniteWorld, World } from '../../../domain/world/index.ts';
import { openGpuBoard, type GpuBoard } from './board.ts';
import { approvedGpu, withdrawApproval, type ApprovedGpu } from './trial.ts';

/** On a board of fewer words, 2048² under Life, sending the commands takes about as long as the processor's step. */
const LEAST_WORDS = 2 ** 17;
/** The processor skips what has settled, so its speed changes. The slower of the two gets one slice in this many. */
const RETRY_EVERY = 16;
/** A slice may be only this many times the last one's pace, since a short one is timed badly. */
const MOST_GROWTH = 4;

export interface Slicer {
  /** Advances for about this long at most. One slice at a time. */
  slice(world: World, generations: bigint, milliseconds: number): Promise<World>;
  close(): void;
}

export function createSlicer(): Slicer {
  /** Generations a millisecond, with transfers. */
  const speeds = { processor: 0, gpu: Infinity };
  let processorKeepsUp = true;
  let turn = 0;
  let open: { gpu: ApprovedGpu; size: number; board: GpuBoard } | undefined;

  function close() {
    open?.board.close();
    open = undefined;
  }

  function boardOn(gpu: ApprovedGpu, size: number): GpuBoard {
    if (open?.gpu !== gpu || open.size !== size) close();
    open ??= { gpu, size, board: openGpuBoard(gpu.device, gpu.pipeline, size) };
    return open.board;
  }

  /** Null if the device fails. The world is still here, so nothing is lost. */
  async function onGpu(gpu: ApprovedGpu, world: FiniteWorld, generations: bigint, milliseconds: number) {
    const { length, byteLength } = world.grid.words;
    const most = Math.ceil((gpu.pace * milliseconds) / length);
    async function step(count: number) {
      const { grid, steppingMs } = await boardOn(gpu, byteLength).step(world, count);
      if (count === most) gpu.pace = Math.min((count * length) / steppingMs, gpu.pace * MOST_GROWTH);
      return grid;
    }
    try {
      return await advanceBoardBy(step, world, generations, most);
    } catch {
      // A board that was closed in the meantime fails too, through no fault of the device.
      if (open) withdrawApproval(world.rule);
      close();
      return null;
    }
  }

  const isGpuTurn = () => !processorKeepsUp && speeds.gpu > speeds.processor !== (++turn % RETRY_EVERY === 0);

  async function slice(world: World, generations: bigint, milliseconds: number): Promise<World> {
    const isWanted = suitsShader(world) && world.grid.words.length >= LEAST_WORDS && isGpuTurn();
    const gpu = isWanted && (await approvedGpu(world.rule));
    const began = performance.now();
    const stepped = gpu && (await onGpu(gpu, world as FiniteWorld, generations, milliseconds));
    const reached =
      stepped || advanceWhile(world, generations, () => performance.now() < began + milliseconds);
    const elapsed = performance.now() - began;
    speeds[stepped ? 'gpu' : 'processor'] = Number(reached.generation - world.generation) / elapsed;
    if (!stepped) processorKeepsUp = elapsed < milliseconds;
    return reached;
  }

  return { slice, close };
}
