import type { World } from '../../../../components/index.ts';
import { encodeLink } from '../../../../domain/formats/index.ts';
import { unwrap } from '../../../../domain/text/index.ts';
import { changesBetween } from '../../../../domain/world/index.ts';
import type { Start } from '../../../../hooks/store/index.ts';
import { fromTransferred, isHeavy, withSharedCells } from '../../../../hooks/workers/index.ts';
import { isQuickToLink, linkFor, storageWorker } from '../worker/file-worker.ts';
import { store, type LinkLocation } from '../worker/storage-jobs.ts';
import { INLINE_LENGTH } from './cells.ts';
import type { StoredCells } from './record.ts';

export { deleteCells, holdsCells, openDatabase, writeCells } from '../worker/held-cells.ts';
export { worldOfLink } from '../worker/storage-jobs.ts';

/** So many take about as much local storage as a small board may. */
const MOST_CHANGED_CELLS = 3000;

const boardOf = ({ world, soup }: Start) => ({ initial: world, soup, generation: world.generation });

export const encodeCells = async (start: Start): Promise<string> => unwrap(await linkFor(boardOf(start)));

/** For a page that is closing, and cannot wait for the worker. */
export const encodeCellsSync = (start: Start): string => encodeLink(boardOf(start));

/** Long cells go into the database under the key. Short ones are handed back, for the slot. */
export async function storeCells(start: Start, key: string): Promise<StoredCells> {
  const board = boardOf({ ...start, world: await withSharedCells(start.world) });
  const request = { board, key, inlineLength: INLINE_LENGTH };
  const location = isQuickToLink(board)
    ? await store(request)
    : unwrap(await storageWorker.run('store', request));
  return { ...location, world: start.world };
}

/** Even a short link may be the seed of a huge soup, so all go to the worker. */
export async function loadLink(location: LinkLocation): Promise<StoredCells> {
  const loaded = unwrap(await storageWorker.run('load', location));
  return { ...location, world: fromTransferred(loaded) };
}

/** A heavy world as cells that are already stored, and its few changes. Undefined if it must be stored afresh. */
export function asChangesTo(stored: StoredCells, world: World): StoredCells | undefined {
  if (stored.provisional || !isHeavy(world)) return undefined;
  const earlier = stored.changes ?? [];
  const later = changesBetween(stored.world, world, MOST_CHANGED_CELLS - earlier.length);
  return later && { ...stored, world, changes: [...earlier, ...later] };
}
