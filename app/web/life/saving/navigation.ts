// Which board the address and the tab's history ask for. Each entry of the history names a slot.
import * as v from 'valibot';
import { boardStateOf } from '../../../../hooks/store/index.ts';
import { readLinkWithMyRules } from '../rules/my-rules.ts';
import { showBoard, untilReadyToShow, type LoadedBoard } from '../sharing/show-board.ts';
import { createAlertSlot, type Alert } from '../../shell/alerts.ts';
import { restore, restoreTab } from './restore.ts';
import { copyOf, show, type Session } from './session.ts';
import { openBoardOf, type OpenBoard } from './slot-writer.ts';
import { latestSlot, SlotName } from './slots.ts';

function slotOfEntry(): string | undefined {
  const state: unknown = history.state;
  return v.is(SlotName, state) ? state.slot : undefined;
}

async function boardInLink(
  fragment: string,
  setAlert: (alert?: Alert) => void,
): Promise<LoadedBoard | undefined> {
  setAlert();
  if (!fragment) return undefined;
  const result = await readLinkWithMyRules(fragment);
  if (result.ok) return result.value;
  // An alert and not a notice, because the board that is restored in its place would clear a notice.
  setAlert({ tone: 'error', text: result.error.text });
  return undefined;
}

/** A copy of a board, or else a board of what the store holds, which is at first a random one. */
const newBoardFrom = ({ store }: Session, source?: OpenBoard) =>
  source ? copyOf(source) : openBoardOf(boardStateOf(store.getState()));

/** A link is one step of undo from the board before it, unless several are open: then it opens beside them. */
function showLink(session: Session, linked: LoadedBoard, others: readonly OpenBoard[], previous?: OpenBoard) {
  const before = others.length === 0 ? previous : undefined;
  show(session, newBoardFrom(session, before), others, () => {
    showBoard(session.store, linked);
    if (!before) session.store.setState({ past: [] });
  });
}

/** Shows the board that the address and the history ask for, and resolves when the first is fit to be seen. */
export async function followAddress(session: Session, signal: AbortSignal): Promise<void> {
  const { store } = session;
  const setLinkAlert = createAlertSlot();
  /**
   * The slot that the shown board's history entry names. After Back the entry changes at once, and the board a little
   * later.
   */
  let namedSlot: string | undefined;

  const isAtNamedEntry = () => namedSlot !== undefined && slotOfEntry() === namedSlot;

  function nameEntry(address?: string) {
    namedSlot = session.getState().shown?.writer.slot ?? namedSlot;
    history.replaceState({ slot: namedSlot }, '', address);
  }

  /**
   * Shows the first of these that exists: the entry's own slot (so that a reload keeps edits), its link, the tab's last
   * board, or a copy of the latest board of any tab.
   */
  async function showEntry(tab: { boards: readonly OpenBoard[]; shown?: OpenBoard }) {
    const [slot, fragment] = [slotOfEntry(), location.hash];
    const inMemory = [...tab.boards, ...session.getState().left].find(({ writer }) => writer.slot === slot);
    const own = inMemory ?? (await restore(slot));
    const linked = own ? undefined : await boardInLink(fragment, setLinkAlert);
    const latest = (own ?? tab.shown) ? undefined : await restore(latestSlot.read()?.slot);
    if (signal.aborted) return;
    // The user may have gone to another entry meanwhile, or opened or replaced a board.
    const isSameEntry = slotOfEntry() === slot && location.hash === fragment;
    const now = session.getState();
    if (now.shown && !isSameEntry) return;
    const { boards, shown } = now.shown ? now : tab;
    const others = boards.length > 1 ? boards : [];
    if (linked) showLink(session, linked, others, shown ?? latest);
    else show(session, own ?? shown ?? newBoardFrom(session, latest), others);
    if (isSameEntry) nameEntry();
  }

  let queue = restoreTab().then(showEntry);
  const onNavigation = () => {
    queue = queue.then(() => (isAtNamedEntry() ? undefined : showEntry(session.getState())));
  };
  addEventListener('popstate', onNavigation, { signal });
  addEventListener('hashchange', onNavigation, { signal });

  const stops = [
    session.subscribe(
      ({ shown }) => shown && shown.writer.slot !== namedSlot && isAtNamedEntry() && nameEntry(),
    ),
    // Once the board is no longer the link's, the address bar must not offer that link for copying.
    store.subscribe(({ doc }, before) => {
      if (doc !== before.doc && location.hash && isAtNamedEntry())
        nameEntry(location.pathname + location.search);
    }),
  ];
  signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
  await queue;
  await untilReadyToShow(store);
}
