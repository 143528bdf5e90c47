import * as v from 'valibot';
import { msg, type Message } from '../../text/message.ts';
import { DIFFICULTIES, type Difficulty } from '../match/bots.ts';
import type { RoomSetup } from '../match/match.ts';
import { between, PLAYER_NUMBER, UINT32 } from '../state/schemas.ts';
import type { ArenaSettings } from '../state/settings.ts';
import type { TableChanges } from './tables.ts';

// What the page and the server say to each other. docs/online.md describes it.

/** Raise it with any change to this file, to the rows or to the mechanics. Older pages are then asked to reload. */
export const PROTOCOL = 2;

export const MAX_PEOPLE = 100;
export const MAX_STEERING = 100_000;
/** A screen's width may be up to this many times its height, or the reverse. */
export const MAX_ASPECT = 4;
/** A drop of 15 seconds, and time to notice that the network is back. */
export const RECONNECTION_SECONDS = 20;
/** The answer to a lobby that asks whether the server is there, while that cannot look for rooms in other processes. */
export const OUTAGE_STATUS = 202;

/**
 * The numbers of Colyseus's message types. A server that stops sends `closing`, which is empty, and then the `replay`
 * file as bytes. That may take seconds to arrive, and its `player` may be anyone in the room.
 */
export const CHANNELS = { client: 0, welcome: 1, update: 2, closing: 3, replay: 4 };

/** No message names a player: the connection says whose it is. */
export const CLIENT_MESSAGE = v.variant('type', [
  v.strictObject({
    type: v.literal('move'),
    /** The client's own count of ticks. The server repeats it, so that the client learns how late its moves come. */
    at: UINT32,
    x: between(-MAX_STEERING, MAX_STEERING),
    y: between(-MAX_STEERING, MAX_STEERING),
    aspect: between(1 / MAX_ASPECT, MAX_ASPECT),
    /** A spectator moves the camera, to this player. */
    follow: v.optional(PLAYER_NUMBER),
  }),
  v.strictObject({ type: v.picklist(['split', 'eject', 'join']) }),
]);

export type ClientMessage = v.InferOutput<typeof CLIENT_MESSAGE>;

/** The first message of every connection. The updates that follow it start from nothing. */
export interface Welcome {
  readonly you: number;
  readonly settings: ArenaSettings;
  readonly difficulty: Difficulty;
}

/** What has changed for one client in one tick. It is a tuple, because field names would be longer than the data. */
export type Update = readonly [
  tick: number,
  /** The `at` of the latest move that came in time for this tick, if any did. */
  heard: number | null,
  /** How many of the client's splits this tick handled. */
  splits: number,
  followed: number | null,
  cells: TableChanges,
  ownCells: TableChanges,
  life: TableChanges,
  viruses: TableChanges,
  members: TableChanges,
  /** The names of the members that this update adds. */
  names: readonly (readonly [player: number, name: string])[],
  /** The sites of the food board that have changed, as gaps: 5, 2 means sites 5 and 7. */
  food: readonly number[],
];

const SECRET_LETTERS = '0123456789abcdefghjkmnpqrstvwxyz';
export const SECRET_LENGTH = 10;
const ROOM_NAME = new RegExp(`^(${DIFFICULTIES.join('|')})-(living-)?[${SECRET_LETTERS}]{${SECRET_LENGTH}}$`);

/** A private room's name holds its setup, so its link still works after the room has emptied or its server has gone. */
export function roomNameFor({ difficulty, livingFood }: RoomSetup, randomBytes: Uint8Array): string {
  const secret = Array.from(randomBytes, (byte) => SECRET_LETTERS[byte % SECRET_LETTERS.length]).join('');
  return `${difficulty}-${livingFood ? 'living-' : ''}${secret}`;
}

/** Null for a name that no invitation has. */
export function setupOfRoom(name: string): RoomSetup | null {
  const parts = ROOM_NAME.exec(name);
  return parts && { difficulty: parts[1] as Difficulty, livingFood: parts[2] !== undefined };
}

/** Why a server turns a client away. Each code serves both for an answer to a request and for closing a socket. */
export const REFUSALS = {
  badRequest: {
    code: 4100,
    text: msg('The server could not understand this page. Reload it and try again.'),
  },
  otherVersion: {
    code: 4101,
    text: msg('This page and the server are of different versions. Reload the page to update.'),
  },
  badOrigin: { code: 4102, text: msg('The server does not take players from this site.') },
  badInvitation: {
    code: 4103,
    text: msg('This invitation is cut short or mistyped. Ask for the link again.'),
  },
  roomFull: {
    code: 4104,
    text: msg('This room is full: it holds {limit} people. Try again later.', { limit: MAX_PEOPLE }),
  },
  tooManyRooms: { code: 4105, text: msg('The server has no space for another room. Try again later.') },
  tooManyConnections: {
    code: 4106,
    text: msg('Too many players are connected from your network. Try again when one has left.'),
  },
  tooManyRequests: {
    code: 4107,
    text: msg('Your network has made too many requests. Try again in a minute.'),
  },
  tooManyMessages: {
    code: 4108,
    text: msg('The server closed the connection, because it sent too many messages.'),
  },
  badMessage: {
    code: 4109,
    text: msg('The server closed the connection, because it sent a message that is not valid.'),
  },
  closing: { code: 4110, text: msg('The server has closed this room. Join again in a moment.') },
  roomGone: { code: 4111, text: msg('The room has been lost. Join again to start afresh.') },
  seatGone: { code: 4112, text: msg('The connection was lost for too long. Join again to start afresh.') },
  outage: {
    code: 4113,
    text: msg('The server cannot look for your room just now. Try again in a moment.'),
  },
} satisfies Record<string, { code: number; text: Message }>;

export type RefusalName = keyof typeof REFUSALS;

export const refusalWithCode = (code: unknown): Message | undefined =>
  Object.values(REFUSALS).find((refusal) => refusal.code === code)?.text;
