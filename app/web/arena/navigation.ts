import * as v from 'valibot';
import { PROTOCOL } from '../../../domain/arena/index.ts';
import type { ArenaStore } from '../../../hooks/store/index.ts';
import { Count } from '../shell/storage.ts';
import { SetupRecord } from './storage.ts';

// What carries a room from one load of the page to the next: its name in the address, and the tab's seat in storage.

const KEY = 'petri.arena.seat';
/** Far longer than a seat is kept, so that whoever comes too late is told. After it, the match is forgotten. */
const KEPT_MILLISECONDS = 5 * 60 * 1000;

const AbsenceRecord = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(PROTOCOL),
    leftAt: Count,
    seat: v.object({ token: v.string(), address: v.pipe(v.string(), v.url()) }),
    invitation: v.nullable(v.string()),
    wasWatching: v.boolean(),
    summary: v.nullable(
      v.object({
        ...SetupRecord.entries,
        score: Count,
        seconds: Count,
        bestRank: Count,
        pelletsEaten: Count,
        cellsEaten: Count,
        eatenBy: v.nullable(v.string()),
      }),
    ),
  }),
);

/** The record exists only between two pages, so a duplicated tab cannot take the seat of its original. */
function takeAbsence() {
  const record = v.safeParse(AbsenceRecord, sessionStorage.getItem(KEY));
  sessionStorage.removeItem(KEY);
  return record.success && Date.now() < record.output.leftAt + KEPT_MILLISECONDS ? record.output : undefined;
}

/** The page's address with a private room's name, or without any. */
export function addressOf(invitation: string | null): string {
  const address = new URL(location.pathname, location.origin);
  if (invitation !== null) address.searchParams.set('room', invitation);
  return address.href;
}

/** A link that was pasted into a sentence often brings the punctuation after it along. */
export function invitationIn(query: string): string | null {
  const name = new URLSearchParams(query).get('room') ?? '';
  return name.toLowerCase().replace(/^\W+|\W+$/g, '') || null;
}

/** Makes a reload, or leaving the page and coming back, count as a dropped connection. */
export function keepSeatOverReloads(store: ArenaStore): void {
  function comeBack() {
    try {
      const absence = takeAbsence();
      const { invitation, resume } = store.getState();
      // A link to another room is followed.
      if (absence && (invitation === null || invitation === absence.invitation)) resume(absence);
    } catch {
      // Storage is blocked, which the page has already reported.
    }
  }

  function goAway() {
    const absence = store.getState().suspend();
    if (!absence) return;
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ version: PROTOCOL, leftAt: Date.now(), ...absence }));
    } catch {
      // The server frees the seat by itself.
    }
  }

  comeBack();
  addEventListener('pageshow', ({ persisted }) => persisted && comeBack());
  addEventListener('pagehide', goAway);
}
