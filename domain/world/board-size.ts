import { depthFor } from '../cells/cell.ts';
import type { Rule } from '../rules/rule.ts';
import type { Topology } from './topology.ts';
import { msg } from '../text/message.ts';
import { refuse } from '../text/problem.ts';

/** A page holds over a dozen copies of a board at once: for undo, the timeline, the workers and the kernel. */
const MAX_BOARD_MIB = 64;

/**
 * Refuses a board whose cells would take too much memory. Call it where a board is asked for, and not where
 * one is copied or restored, because a link or a save from before this limit must still open.
 */
export function checkBoardSize({ states }: Rule, topology: Topology): void {
  if (topology.kind === 'plane') return;
  const { width, height } = topology;
  const size = Math.ceil((width * height * depthFor(states)) / 8 / 2 ** 20);
  if (size <= MAX_BOARD_MIB) return;
  refuse(
    msg(
      'A board of {board} with {states} {states|state|states} takes {size} MiB, and the limit is {limit} MiB. Make it smaller, or use the plane.',
      { board: `${width}×${height}`, states, size, limit: MAX_BOARD_MIB },
    ),
  );
}
