import { createStore, delMany, get, promisifyRequest } from 'idb-keyval';
import { decodeLink, encodeLink } from '../../../../domain/formats/link.ts';
import type { World } from '../../../../domain/life/world.ts';
import { msg } from '../../../../domain/text/message.ts';
import { refuse, unwrap } from '../../../../domain/text/problem.ts';
import type { Start } from '../../../../hooks/store/state.ts';
import { linkFor } from '../files/scribe.ts';

const database = createStore('petri.boards', 'cells');

const boardOf = ({ world, soup }: Start) => ({ initial: world, soup, generation: world.generation });

export const largeCells = async (start: Start): Promise<string> => unwrap(await linkFor(boardOf(start)));

/** For a page that is closing, and cannot wait for the worker. */
export const largeCellsNow = (start: Start): string => encodeLink(boardOf(start));

export function worldOfLink(cells: string): World {
  const link = unwrap(decodeLink(cells));
  return link.kind === 'board' ? link.board.initial : refuse(msg('The saved cells are missing.'));
}

export const hold = (key: string, cells: string): Promise<void> =>
  database('readwrite', (store) => {
    store.put(cells, key);
    // Left to itself, a transaction commits only after a round trip that a closing page does not live to see.
    store.transaction.commit();
    return promisifyRequest(store.transaction);
  });

export const heldCells = (key: string): Promise<string | undefined> => get(key, database);

export const release = (keys: string[]): Promise<void> => delMany(keys, database);
