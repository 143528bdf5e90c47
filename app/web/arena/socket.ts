import { Client, type Room } from 'colyseus.js';
import {
  CHANNELS,
  PROTOCOL,
  readReplay,
  RECONNECTION_SECONDS,
  REFUSALS,
  refusalWithCode,
  type Replay,
  type Update,
  type Welcome,
} from '../../../domain/arena/index.ts';
import { msg, refuse, unwrap, type Message } from '../../../domain/text/index.ts';
import type { RoomConnection, RoomListener, RoomRequest } from '../../../hooks/store/index.ts';
import { sleep } from '../../../hooks/workers/index.ts';

/** A browser can take minutes to notice that its network has gone, but a room is never silent. */
const SILENT_SECONDS = 4;
const ENTRY_SECONDS = 15;
const ATTEMPT_SECONDS = 4;
const RETRY_MILLISECONDS = 500;

const UNREACHABLE = msg('The server cannot be reached. Check your connection, or play against bots.');
const SILENT = msg('The server stopped answering. It went down, or your network could no longer reach it.');
/** After these, trying again is of no use. */
const FINAL_REFUSALS: readonly Message[] = [REFUSALS.roomGone.text, REFUSALS.seatGone.text];

/** Colyseus's errors and the server's answers both have a `code`. */
const refusalIn = (error: unknown) =>
  refusalWithCode(error instanceof Object && 'code' in error ? error.code : undefined);

/** A room's socket is at ADDRESS/PROCESS/ROOM. */
function seatIn({ reconnectionToken, connection }: Room) {
  const { ws } = connection.transport as typeof connection.transport & { ws: WebSocket };
  return { token: reconnectionToken, address: new URL('..', ws.url).href.replace(/^ws/, 'http') };
}

/** Asks each address in turn, until a server gives the replay or a reason. */
async function fetchReplayFrom(
  addresses: Iterable<string>,
  { roomId, sessionId }: Room,
  signal?: AbortSignal,
) {
  for (const address of addresses) {
    const answer = await fetch(`${address}replays/${roomId}/${sessionId}`, { signal })
      .then(async (response) => (response.ok ? response.text() : refusalIn(await response.json())))
      .catch(() => undefined);
    if (answer) return typeof answer === 'string' ? unwrap(readReplay(answer)) : refuse(answer);
  }
  return refuse(UNREACHABLE);
}

/** Enters a room, and gets back into it whenever the connection drops. `server` ends in a slash. */
export function openSocket(server: string, request: RoomRequest, listener: RoomListener): RoomConnection {
  const encoder = new TextEncoder();
  let seat = 'token' in request ? request : null;
  /** The latest, whether or not it is still connected. */
  let room: Room | undefined;
  let isConnected = false;
  /** While `leaving`, the listener hears nothing, but the seat has yet to be given up. */
  let phase: 'open' | 'leaving' | 'suspended' | 'over' = 'open';
  let watchdog: ReturnType<typeof setInterval> | undefined;
  /** From a server that is stopping. Null if the socket closed first. */
  let lastReplay: Promise<string | null> | undefined;

  /** The room's own process needs no Redis to answer. If it is dead, only another can say so. */
  const addresses = () => [...new Set([seat!.address, server])];

  function attach(entered: Room) {
    entered.onMessage('*', () => {});
    if (phase !== 'open') {
      phase = 'over';
      return void entered.leave();
    }
    room = entered;
    seat = seatIn(entered);
    isConnected = true;
    let silentSeconds = 0;
    watchdog = setInterval(() => {
      silentSeconds++;
      if (silentSeconds > SILENT_SECONDS) drop();
    }, 1000);
    entered.onMessage<Welcome>(CHANNELS.welcome, (welcome) => listener.onWelcome(welcome));
    entered.onMessage<Update>(CHANNELS.update, (update) => {
      silentSeconds = 0;
      listener.onUpdate(update);
    });
    entered.onMessage(CHANNELS.closing, () => awaitLastReplay(entered));
    entered.onLeave((code) => {
      const cause = refusalWithCode(code);
      if (cause) end(cause);
      else drop();
    });
  }

  /** Stops listening to the room, and returns it if it was connected. */
  function detach(): Room | undefined {
    clearInterval(watchdog);
    if (!room || !isConnected) return undefined;
    isConnected = false;
    room.removeAllListeners();
    room.onMessage('*', () => {});
    return room.connection.isOpen ? room : undefined;
  }

  function end(cause: Message) {
    const wasOpen = phase === 'open';
    phase = 'over';
    void detach()?.leave();
    if (wasOpen) listener.onEnd(cause, lastReplay !== undefined);
  }

  function awaitLastReplay(closing: Room) {
    detach();
    lastReplay = new Promise((resolve) => {
      closing.onMessage<Uint8Array>(CHANNELS.replay, (bytes) => resolve(new TextDecoder().decode(bytes)));
      closing.onLeave(() => resolve(null));
    });
    end(REFUSALS.closing.text);
  }

  function drop() {
    void detach()?.leave(false);
    listener.onDrop();
    void reconnect();
  }

  async function reconnect() {
    // The server may notice the drop later than we did, and keeps the seat from then.
    const deadline = performance.now() + (RECONNECTION_SECONDS + SILENT_SECONDS) * 1000;
    const from = seat!;
    const isWanted = () => seat === from && (phase === 'open' || phase === 'leaving');
    /** An attempt that another has overtaken, or that outlasts the page, must not give up their seat. */
    const onReturn = (entered: Room) =>
      seat !== from || phase === 'suspended' ? void entered.leave(false) : attach(entered);
    for (let attempts = 0; isWanted(); attempts++) {
      const address = addresses()[attempts % addresses().length];
      const attempt = new Client(address).reconnect(from.token).then(onReturn, (error: unknown) => {
        const refusal = refusalIn(error);
        if (refusal && FINAL_REFUSALS.includes(refusal) && isWanted()) end(refusal);
        return sleep(RETRY_MILLISECONDS);
      });
      await Promise.race([attempt, sleep(ATTEMPT_SECONDS * 1000)]);
      if (isWanted() && performance.now() > deadline) end(navigator.onLine ? SILENT : REFUSALS.seatGone.text);
    }
  }

  async function enter() {
    const timeout = setTimeout(() => end(UNREACHABLE), ENTRY_SECONDS * 1000);
    try {
      attach(await new Client(server).joinOrCreate('arena', { protocol: PROTOCOL, ...request }));
    } catch (error) {
      end(refusalIn(error) ?? UNREACHABLE);
    }
    clearTimeout(timeout);
  }

  void (seat ? reconnect() : enter());
  return {
    send(message) {
      if (isConnected && room?.connection.isOpen)
        room.sendBytes(CHANNELS.client, encoder.encode(JSON.stringify(message)));
    },

    async fetchReplay(signal): Promise<Replay> {
      if (!lastReplay) return fetchReplayFrom(addresses(), room!, signal);
      const file = await lastReplay;
      return file
        ? unwrap(readReplay(file))
        : refuse(msg('The server stopped before the replay had arrived.'));
    },

    leave() {
      // Without a connection, `reconnect` carries on only to give the seat up. Otherwise a new join would meet it.
      if (phase === 'open') phase = isConnected ? 'over' : 'leaving';
      void detach()?.leave();
    },

    suspend() {
      phase = 'suspended';
      void detach()?.leave(false);
      return seat;
    },
  };
}
