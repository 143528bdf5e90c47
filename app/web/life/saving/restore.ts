import { msg, Refusal } from '../../../../domain/text/index.ts';
import { countedRuns } from '../../../../hooks/store/index.ts';
import { alertError } from '../../shell/alerts.ts';
import { reportFailedPart } from '../../shell/offline.ts';
import { storageTrouble } from '../../shell/stored.ts';
import type { LoadedBoard } from '../sharing/show-board.ts';
import { loadCells } from './cells.ts';
import type { BoardOrigin } from './open-board.ts';
import { rectOf, type BoardRecord } from './record.ts';
import { readSlot } from './slots.ts';

export interface Restored extends LoadedBoard {
  readonly origin: BoardOrigin;
}

const TROUBLES = {
  newer: msg('Your board was saved by a newer Petri, so it is left untouched. Reload the page to update.'),
  damaged: msg('Your saved board is damaged and cannot be opened. It has been left as it is.'),
};

function recordIn(slot: string): BoardRecord | undefined {
  try {
    const record = readSlot(slot);
    if (typeof record !== 'string') return record;
    alertError(TROUBLES[record]);
  } catch (error) {
    alertError(storageTrouble(error));
  }
  return undefined;
}

/** The board in a slot. If there is one that cannot be read, the user is told, and it stays where it is. */
export async function restore(slot: string | undefined): Promise<Restored | undefined> {
  const record = slot && recordIn(slot);
  if (!record) return undefined;
  try {
    const stored = await loadCells(record);
    const { soup, about, camera, framed, follow, savedAt, earlier } = record;
    const start = { world: stored.world, soup, about };
    if (record.counted) countedRuns.add(start);
    const given = record.own ? undefined : start;
    return {
      start,
      generation: BigInt(record.generation),
      follow,
      view: framed && rectOf(framed),
      camera: framed ? undefined : { x: BigInt(camera.x), y: BigInt(camera.y), scale: camera.scale },
      origin: { slot, savedAt, earlier, given, stored },
    };
  } catch (error) {
    // This is how a failed download of the code for large boards shows.
    if (error instanceof TypeError) reportFailedPart();
    else alertError(error instanceof Refusal ? TROUBLES.damaged : storageTrouble(error));
    return undefined;
  }
}
