import type { ClientMessage, Replay, Update, Welcome } from '../../../domain/arena/index.ts';
import type { Message } from '../../../domain/text/index.ts';

export interface RoomRequest {
  readonly name: string;
  /** The name of a private room, or null for any public one. */
  readonly room: string | null;
}

export interface RoomListener {
  /** On entering, and again after each reconnection. */
  onWelcome(welcome: Welcome): void;
  onUpdate(update: Update): void;
  /** The connection has dropped, and is being tried again. */
  onDrop(): void;
  /** The room could not be entered, or is lost for good. */
  onEnd(cause: Message): void;
}

export interface Connection {
  /** Whatever is sent while there is no connection is lost. */
  send(message: ClientMessage): void;
  /** Rejects with a `Refusal`. */
  fetchReplay(): Promise<Replay>;
  /** The listener hears nothing after this. */
  leave(): void;
}

/** The page provides this, because it knows the server and owns the socket. */
export type Connect = (request: RoomRequest, listener: RoomListener) => Connection;
