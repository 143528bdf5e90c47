import type { ClientMessage, Replay, Update, Welcome } from '../../../domain/arena/index.ts';
import type { Message } from '../../../domain/text/index.ts';

/** What it takes to get back into a room as the same player. */
export interface Seat {
  readonly token: string;
  /** Of the server's process that runs the room. */
  readonly address: string;
}

interface Newcomer {
  readonly name: string;
  /** The name of a private room, or null for any public one. */
  readonly room: string | null;
}

export type RoomRequest = Newcomer | Seat;

export interface RoomListener {
  /** On entering, and again after each reconnection. */
  onWelcome(welcome: Welcome): void;
  onUpdate(update: Update): void;
  /** The connection has dropped, and is being tried again. */
  onDrop(): void;
  /** The room could not be entered, or is lost for good. `hasReplay` if `fetchReplay` still works. */
  onEnd(cause: Message, hasReplay: boolean): void;
}

/** The listener hears nothing after `leave` or `suspend`. */
export interface RoomConnection {
  /** Whatever is sent while there is no connection is lost. */
  send(message: ClientMessage): void;
  /** Rejects with a `Refusal`. */
  fetchReplay(signal?: AbortSignal): Promise<Replay>;
  leave(): void;
  /** Drops the connection, so that the server keeps the seat for a while. Null if there is none yet. */
  suspend(): Seat | null;
}

/** The page provides this, because it knows the server and owns the socket. */
export type Connect = (request: RoomRequest, listener: RoomListener) => RoomConnection;
