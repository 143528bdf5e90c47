import { ClientState, Protocol, type Client } from '@colyseus/core';
import * as v from 'valibot';
import type { WebSocket } from 'ws';
import {
  CHANNELS,
  CLIENT_MESSAGE,
  REFUSALS,
  type ClientMessage,
  type RefusalName,
} from '../../domain/arena/index.ts';

export const MAX_MESSAGE_BYTES = 256;
/** A page sends about 30 a second, and may deliver several seconds' worth at once after a stall. */
const MESSAGE_QUOTA = 300;
const QUOTA_MILLISECONDS = 3000;
const MAX_UNREAD_BYTES = 256 << 10;
const HANDSHAKE_MILLISECONDS = 10_000;
const CLOSING_MILLISECONDS = 1000;

const JSON_MESSAGE = v.pipe(v.string(), v.parseJson(), CLIENT_MESSAGE);

export const socketOf = (client: Client): WebSocket => client.ref as WebSocket;

/** Colyseus's decoders trust the lengths that a frame claims, so they get only frames that need no decoding. */
function isPlainFrame(frame: Buffer): boolean {
  const kind: Protocol | undefined = frame[0];
  if (kind === Protocol.ROOM_DATA_BYTES) return frame[1] === CHANNELS.client;
  return kind === Protocol.JOIN_ROOM || kind === Protocol.LEAVE_ROOM;
}

export type ClientGuard = ReturnType<typeof guardClient>;

/** Holds one connection to the limits. `onExpel` is told why it is being closed. */
export function guardClient(client: Client, onExpel: (reason: string) => void) {
  const socket = socketOf(client);
  const openedAt = performance.now();
  let quota = { left: MESSAGE_QUOTA, until: openedAt + QUOTA_MILLISECONDS };
  let isExpelled = false;

  /** Stops reading the socket and closes it. If the client ignores the closing, the socket is cut after a second. */
  function expel(reason: string, refusal?: RefusalName) {
    if (isExpelled) return;
    isExpelled = true;
    client.state = ClientState.LEAVING;
    onExpel(reason);
    if (!refusal) return socket.terminate();
    socket.close(REFUSALS[refusal].code, reason);
    socket.pause();
    setTimeout(() => socket.terminate(), CLOSING_MILLISECONDS);
  }

  function count() {
    const now = performance.now();
    if (now > quota.until) quota = { left: MESSAGE_QUOTA, until: now + QUOTA_MILLISECONDS };
    quota.left--;
    if (quota.left < 0)
      expel(`more than ${MESSAGE_QUOTA} messages in ${QUOTA_MILLISECONDS / 1000} seconds`, 'tooManyMessages');
  }

  socket.prependListener('message', (frame: Buffer) => {
    count();
    if (!isPlainFrame(frame)) expel('a frame of an unknown kind', 'badMessage');
  });
  socket.on('ping', count);
  socket.on('pong', count);
  // `ws` has begun to close the socket itself, with the standard code for the fault.
  socket.on('error', (error) => {
    if ('code' in error && String(error.code).startsWith('WS_ERR')) expel(error.message, 'badMessage');
  });

  return {
    isExpelled: () => isExpelled,

    /** A message that is not valid closes the connection. */
    read(bytes: Buffer): ClientMessage | null {
      const message = v.safeParse(JSON_MESSAGE, bytes.toString(), { abortEarly: true });
      if (message.success) return message.output;
      expel('a message that is not valid', 'badMessage');
      return null;
    },

    /** Whether the client can take an update now. One that never will is dropped. */
    checkReady(): boolean {
      if (socket.bufferedAmount > MAX_UNREAD_BYTES) expel('it has stopped reading');
      if (client.state === ClientState.JOINING && performance.now() > openedAt + HANDSHAKE_MILLISECONDS)
        expel('it never finished joining');
      return client.state === ClientState.JOINED;
    },
  };
}
