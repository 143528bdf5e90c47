import { useEffect, useMemo, useReducer } from 'react';
import { writeFields } from '../../../../domain/document/index.ts';
import { nameOfRule } from '../../../../domain/rules/index.ts';
import { useLanguage } from '../../../../hooks/react/index.ts';
import type { OpenBoard } from '../saving/slot-writer.ts';
import { useSession, useSessionState } from '../saving/session.ts';
import { listSlots, removeSlots, type ListedRecord } from '../saving/slots.ts';
import { formatTime, matchesQuery, type StoredDocument } from './stored-document.ts';

export interface EarlierBoard extends StoredDocument {
  /** It changes with the document. */
  readonly id: string;
  readonly rule?: string;
  /** All the slots that hold this very document. None for work that storage has refused. */
  readonly copies: readonly ListedRecord[];
}

/** Two records hold the same document if they hold the same texts. */
const identityOf = ({ fields, cells, keys, changes }: ListedRecord) =>
  JSON.stringify([fields, keys ?? cells, changes]);

/** The user's own work, newest first, except for the boards that are open. */
function storedBoards(open: readonly OpenBoard[]): EarlierBoard[] {
  const groups = new Map<string, ListedRecord[]>();
  for (const record of listSlots())
    groups.set(identityOf(record), [...(groups.get(identityOf(record)) ?? []), record]);
  const openIn = new Map(open.map((board) => [board.writer.slot, board]));
  // An open board may have been changed since its slot was written.
  const isOpen = ({ slot }: ListedRecord) => {
    const board = openIn.get(slot);
    return board && board.writer.saved?.doc === board.state.doc;
  };
  return [...groups.values()].flatMap((group) => {
    const copies = group.filter(({ slot }) => !openIn.has(slot));
    const work = copies.find(({ own }) => own);
    return work && !group.some(isOpen) ? [{ ...work, id: `${work.slot} ${work.savedAt}`, copies }] : [];
  });
}

/** The boards that were closed or replaced, here or in another tab. Those that storage has refused come first. */
export function earlierBoards({
  boards,
  unsaved,
}: Record<'boards' | 'unsaved', readonly OpenBoard[]>): EarlierBoard[] {
  const refused = unsaved.map(({ writer, state: { doc } }) => ({
    id: writer.slot,
    fields: writeFields(doc),
    doc,
    copies: [],
  }));
  try {
    return [...refused, ...storedBoards(boards)];
  } catch {
    // Blocked storage has been reported, and holds no boards.
    return refused;
  }
}

/** All the earlier boards, and those that a search finds. */
export function useEarlierBoards(query: string) {
  const session = useSession();
  const { code } = useLanguage();
  const { boards, unsaved, revision } = useSessionState((state) => state);
  const [refreshes, refresh] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);

  // oxlint-disable-next-line react/exhaustive-deps -- storage is read again whenever it may have changed
  const all = useMemo(() => earlierBoards({ boards, unsaved }), [boards, unsaved, revision, refreshes]);

  const found = all.filter(
    ({ fields, rule = '', savedAt }) =>
      !query.trim() ||
      matchesQuery(
        fields,
        query,
        rule,
        nameOfRule(rule),
        savedAt === undefined ? '' : formatTime(savedAt, code),
      ),
  );

  function remove(chosen: readonly EarlierBoard[]) {
    removeSlots(chosen.flatMap(({ copies }) => copies));
    const isChosen = ({ writer }: OpenBoard) => chosen.some(({ id }) => id === writer.slot);
    session.setState((state) => ({
      left: state.left.filter((board) => !isChosen(board)),
      revision: state.revision + 1,
    }));
    // There may now be room for what was refused.
    void session.getState().saveNow();
  }

  return { all, found, remove };
}
