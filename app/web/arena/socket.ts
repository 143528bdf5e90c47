import { Client, type Room } from 'colyseus.js';
import {
  CHANNELS,
  PROTOCOL,
  readReplay,
  RECONNECTION_SECONDS,
  REFUSALS,
  refusalWithCode,
  type Update,
  type Welcome,
} from '../../../domain/arena/index.ts';
import { msg, refuse, unwrap, type Message } from '../../../domain/text/index.ts';
import type { Connection, RoomListener, RoomRequest } from '../../../hooks/store/index.ts';

/** A browser can take minutes to notice that its network has gone, but a room is never silent. */
const SILENT_SECONDS = 4;
const ENTRY_SECONDS = 15;
const ATTEMPT_SECONDS = 4;
const RETRY_MILLISECONDS = 500;

const UNREACHABLE = msg('The server cannot be reached. Check your connection, or play against bots.');

const codeOf = (error: unknown) => (error instanceof Object && 'code' in error ? error.code : undefined);

const sleep = (milliseconds: number) => new Promise<void>((resolve) => setTimeout(resolve, milliseconds));

/** Enters a room, and gets back into it whenever the connection drops. */
export function openSocket(
  server: string,
  request: RoomRequest,
  listener: RoomListener,
  leaving: AbortSignal,
): Omit<Connection, 'leave'> {
  const client = new Client(server);
  const encoder = new TextEncoder();
  let room: Room | undefined;
  let isConnected = false;
  let isOver = leaving.aborted;
  let silentSeconds = 0;
  let watchdog: ReturnType<typeof setInterval> | undefined;

  function attach(entered: Room) {
    if (isOver) return void entered.leave();
    room = entered;
    isConnected = true;
    silentSeconds = 0;
    watchdog = setInterval(() => {
      silentSeconds++;
      if (silentSeconds > SILENT_SECONDS) void reconnect(entered);
    }, 1000);
    entered.onMessage<Welcome>(CHANNELS.welcome, (welcome) => listener.onWelcome(welcome));
    entered.onMessage<Update>(CHANNELS.update, (update) => {
      silentSeconds = 0;
      listener.onUpdate(update);
    });
    entered.onLeave((code) => {
      const cause = refusalWithCode(code);
      if (cause) end(cause);
      else void reconnect(entered);
    });
  }

  /** The server keeps the player's cells unless the client leaves for good. */
  function detach(forGood: boolean) {
    clearInterval(watchdog);
    if (!room || !isConnected) return;
    isConnected = false;
    room.removeAllListeners();
    room.onMessage('*', () => {});
    if (room.connection.isOpen) void room.leave(forGood);
  }

  function stop() {
    isOver = true;
    detach(true);
  }

  function end(cause: Message) {
    if (isOver) return;
    stop();
    listener.onEnd(cause);
  }

  async function reconnect({ reconnectionToken }: Room) {
    detach(false);
    listener.onDrop();
    // The server may notice the drop later than we did, and refuses us until then.
    const deadline = performance.now() + (RECONNECTION_SECONDS + SILENT_SECONDS) * 1000;
    while (!isConnected && !isOver) {
      const attempt = client.reconnect(reconnectionToken).then(attach, (error: unknown) => {
        if (codeOf(error) === REFUSALS.roomGone.code) end(REFUSALS.roomGone.text);
        return sleep(RETRY_MILLISECONDS);
      });
      await Promise.race([attempt, sleep(ATTEMPT_SECONDS * 1000)]);
      if (!isConnected && performance.now() > deadline) end(REFUSALS.seatGone.text);
    }
  }

  async function enter() {
    const timeout = setTimeout(() => end(UNREACHABLE), ENTRY_SECONDS * 1000);
    try {
      attach(await client.joinOrCreate('arena', { protocol: PROTOCOL, ...request }));
    } catch (error) {
      end(refusalWithCode(codeOf(error)) ?? UNREACHABLE);
    }
    clearTimeout(timeout);
  }

  async function fetchReplay() {
    const { roomId, sessionId } = room!;
    const answer = await fetch(`${server}/replays/${roomId}/${sessionId}`)
      .then(async (response) => ({ ok: response.ok, text: await response.text(), status: response.status }))
      .catch(() => refuse(UNREACHABLE));
    if (answer.status === 429) refuse(REFUSALS.tooManyRequests.text);
    return answer.ok ? unwrap(readReplay(answer.text)) : refuse(REFUSALS.roomGone.text);
  }

  leaving.addEventListener('abort', stop);
  if (!isOver) void enter();
  return {
    send(message) {
      if (isConnected && room?.connection.isOpen)
        room.sendBytes(CHANNELS.client, encoder.encode(JSON.stringify(message)));
    },
    fetchReplay,
  };
}
