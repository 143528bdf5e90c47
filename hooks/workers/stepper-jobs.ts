import { advanceWhile, dropCache } from '../../domain/engine/index.ts';
import type { World } from '../../domain/world/index.ts';
import type { JobContext } from './serve.ts';
import { toTransferred, type TransferredWorld } from './transfer.ts';

/** Each run's latest world, so that it need not be sent back for the next slice. */
const latest = new Map<number, World>();

interface Slice {
  readonly run: number;
  /** Left out to carry on from the latest. */
  readonly world?: World;
  readonly generations: bigint;
  readonly milliseconds: number;
}

export const jobs = {
  /** Goes as far as the time allows. In the middle of a long leap that may be nowhere, and then no cells are sent. */
  step(
    { run, world = latest.get(run), generations, milliseconds }: Slice,
    context: JobContext,
  ): TransferredWorld | 'unmoved' | 'forgotten' {
    if (!world) return 'forgotten';
    const deadline = performance.now() + milliseconds;
    const reached = advanceWhile(world, generations, () => performance.now() < deadline);
    latest.set(run, reached);
    return reached.generation === world.generation ? 'unmoved' : toTransferred(reached, context);
  },

  forget: (run: number): void => void latest.delete(run),
};

export function release(): void {
  latest.clear();
  dropCache();
}
