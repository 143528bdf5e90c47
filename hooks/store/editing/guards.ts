// The one way to turn an edit down, and to lock cells. `begin`, undo and redo ask before they change anything.
import type { Rect } from '../../../domain/cells/index.ts';
import type { BoardDocument } from '../../../domain/document/index.ts';
import { attempt, msg, type Message } from '../../../domain/text/index.ts';
import { sameWithin, withAreasFrom, type World } from '../../../domain/world/index.ts';
import { announce, type EditKind, type Guard, type LifeState, type LifeStore } from '../state.ts';

export const LOCKED = msg('Those cells are locked.');

/** Has a guard asked about every edit, until the returned function is called. */
export function guardEdits(store: LifeStore, guard: Guard): () => void {
  store.setState(({ guards }) => ({ guards: [...guards, guard] }));
  return () => store.setState(({ guards }) => ({ guards: guards.filter((other) => other !== guard) }));
}

export const lockedAreas = (state: LifeState, kind: EditKind = 'change'): readonly Rect[] => [
  ...(state.directed.locked ?? []),
  ...state.guards.flatMap((guard) => guard.locked?.(state, kind) ?? []),
];

/** For an edit that fills or empties an area: its result, with the locked cells put back. */
export const sparingLocked = (state: LifeState, world: World): World =>
  withAreasFrom(world, state.doc.start, lockedAreas(state));

/** The document that an edit really gives. Undefined if a guard refuses it, and the user has then been told why. */
export function amended(store: LifeStore, doc: BoardDocument, kind: EditKind): BoardDocument | undefined {
  const state = store.getState();
  const result = attempt(() =>
    state.guards.reduce((next, guard) => guard.amends?.(next, state, kind) ?? next, doc),
  );
  if (!result.ok) announce(store, result.error.text);
  return result.ok ? result.value : undefined;
}

/** Asks the guards whether this may become the document. If not, the user is told any reason that was given. */
export function isAllowed(store: LifeStore, doc: BoardDocument, kind: EditKind): boolean {
  const state = store.getState();
  const keepsLocked = lockedAreas(state, kind).every((area) => sameWithin(state.doc.start, doc.start, area));
  let answer: boolean | Message = keepsLocked || LOCKED;
  for (const guard of state.guards) if (answer === true) answer = guard.allows?.(doc, state, kind) ?? true;
  if (typeof answer === 'object') announce(store, answer);
  return answer === true;
}
