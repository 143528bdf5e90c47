import { roomNameFor, SECRET_LENGTH } from '../../../domain/arena/index.ts';
import type { Message } from '../../../domain/text/index.ts';
import type { Connect, RoomConnection, RoomRequest } from './connection.ts';
import { enterRoom, type OnlineMatch } from './online-match.ts';
import type { Absence, ArenaState, ArenaStore } from './state.ts';
import type { Summary } from './summary.ts';

/** What getting in and out of rooms needs from the part of the store that runs the match. */
interface MatchRunner {
  /** Shows a room, as a spectator. */
  begin(match: OnlineMatch): void;
  resumeLife(absence: Absence): void;
  latestSummary(): Summary | null;
}

/** The store's actions for entering a room, returning to it and losing it. `leave` ends any of these. */
export function createRoomEntry(
  { setState: set, getState: get }: Pick<ArenaStore, 'setState' | 'getState'>,
  connect: Connect | undefined,
  runner: MatchRunner,
) {
  let connection: RoomConnection | null = null;
  /** While the page is getting back into a room after a reload. */
  let absence: Absence | null = null;

  function leave() {
    connection?.leave();
    connection = null;
    absence = null;
    set({ entering: null, trouble: null });
  }

  function lose(cause: Message, hasReplay: boolean) {
    const summary = absence?.summary ?? runner.latestSummary();
    leave();
    set({ mode: 'lost', paused: false, room: null, summary, loss: { cause, hasReplay } });
  }

  function enter(request: RoomRequest, invitation: string | null, onEnter?: () => void) {
    if (!connect || get().entering) return;
    set({ entering: absence ? 'again' : 'anew', trouble: null });
    connection = enterRoom(connect, request, {
      onEnter(match) {
        absence = null;
        set({ entering: null, invitation });
        runner.begin(match);
        onEnter?.();
      },
      onConnectionChange: (isConnected) => set(({ room }) => ({ room: room && { ...room, isConnected } })),
      onEnd(cause, hasReplay) {
        const wasInRoom = get().room !== null;
        if (wasInRoom || absence) return lose(cause, hasReplay && wasInRoom);
        leave();
        set({ trouble: cause });
      },
    });
  }

  const enterAnew = (room: string | null, onEnter?: () => void) =>
    enter({ name: get().setup.name, room }, room, onEnter);

  const actions = {
    playOnline: () => enterAnew(get().invitation, get().respawn),
    invite: () => enterAnew(roomNameFor(get().setup, crypto.getRandomValues(new Uint8Array(SECRET_LENGTH)))),
    declineInvitation() {
      leave();
      set({ invitation: null });
    },
    cancelEntry() {
      if (!get().room) leave();
    },
    setServer(server) {
      const isBack = server === 'ready' && get().server !== 'ready';
      set(isBack ? { server, trouble: null } : { server });
    },
    suspend() {
      const { mode, invitation, openLobby } = get();
      const seat = connection?.suspend();
      const left = absence ?? {
        invitation,
        wasWatching: mode === 'spectating',
        summary: runner.latestSummary(),
      };
      if (mode === 'playing' || connection) openLobby();
      return seat ? { ...left, seat } : null;
    },
    resume(from) {
      if (!connect) return;
      absence = from;
      set({ invitation: from.invitation });
      enter(from.seat, from.invitation, () => runner.resumeLife(from));
    },
  } satisfies Partial<ArenaState>;

  return { actions, leave };
}
