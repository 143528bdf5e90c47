// The link of the largest board is 45 million characters, so it goes to and from the database without the page.
import type { World } from '../../../../components/index.ts';
import { decodeLink, encodeLink, type SharedBoard } from '../../../../domain/formats/index.ts';
import { msg, refuse, unwrap } from '../../../../domain/text/index.ts';
import { withChanges, type Changes } from '../../../../domain/world/index.ts';
import { toTransferred, type JobContext, type TransferredWorld } from '../../../../hooks/workers/index.ts';
import { readCells, writeCells } from './held-cells.ts';

interface StoreRequest {
  readonly board: SharedBoard;
  readonly key: string;
  /** A link of up to this length is handed back, and not put in the database. */
  readonly inlineLength: number;
}

/** Either a key of the database, or a link. */
export interface LinkLocation {
  readonly held?: readonly [string];
  readonly cells?: string;
  readonly changes?: Changes;
}

export async function store({ board, key, inlineLength }: StoreRequest): Promise<LinkLocation> {
  const cells = encodeLink(board);
  if (cells.length <= inlineLength) return { cells };
  // Where the database fails, local storage may still have room.
  return writeCells(key, cells).then(
    () => ({ held: [key] }),
    () => ({ cells }),
  );
}

export function worldOfLink(cells: string): World {
  const link = unwrap(decodeLink(cells));
  return link.kind === 'board' ? link.board.initial : refuse(msg('The saved cells are missing.'));
}

export async function load(
  { held, cells = '', changes }: LinkLocation,
  context: JobContext,
): Promise<TransferredWorld> {
  const world = worldOfLink(held ? await readCells(held[0]) : cells);
  return toTransferred(changes ? withChanges(world, changes) : world, context);
}
