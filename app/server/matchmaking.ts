import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { ErrorCode, matchMaker } from '@colyseus/core';
import * as v from 'valibot';
import { OUTAGE_STATUS, PROTOCOL, setupOfRoom, type RefusalName } from '../../domain/arena/index.ts';
import { refusal, refusalNameOf, type Admission } from './admission.ts';
import type { ServerCluster } from './cluster.ts';
import { log } from './monitoring.ts';
import { ROOM_TYPE, type ArenaRoom, type EntryOptions } from './room.ts';

// The HTTP side of the rooms. Colyseus's own handler would read a body of any size, from any origin.

const MAX_BODY_BYTES = 1024;

/** The path may begin with that of PUBLIC_ADDRESS, where a proxy leaves it on. */
const ROUTE = /^(?:\/[\w-]+)*?(\/(?:matchmake|replays)\/.*)$/;

const VERSIONED = v.object({ protocol: v.literal(PROTOCOL) });
const ENTRY = v.object({ name: v.string(), room: v.nullable(v.string()) });
const RETURN = v.object({ reconnectionToken: v.string() });

const STATUSES: Partial<Record<RefusalName, number>> = {
  badRequest: 400,
  badOrigin: 403,
  roomGone: 404,
  seatGone: 404,
  tooManyRequests: 429,
};

function checked<T>(
  schema: v.GenericSchema<unknown, T>,
  input: unknown,
  otherwise: RefusalName = 'badRequest',
): T {
  const parsed = v.safeParse(schema, input);
  if (!parsed.success) throw refusal(otherwise);
  return parsed.output;
}

async function bodyOf(request: IncomingMessage): Promise<unknown> {
  const isShort = Number(request.headers['content-length']) <= MAX_BODY_BYTES;
  if (!isShort) throw refusal('badRequest');
  return checked(v.pipe(v.string(), v.parseJson()), await text(request));
}

function answerError(request: IncomingMessage, response: ServerResponse, error: unknown): void {
  const name = refusalNameOf(error);
  if (!name) log('matchmaking failed:', error instanceof Error ? error.message : error);
  const { code, message } = name
    ? refusal(name)
    : { code: ErrorCode.MATCHMAKE_UNHANDLED, message: 'No seat could be given.' };
  // Colyseus's client passes the code on only from an answer with status 200.
  const status = request.method === 'POST' ? 200 : ((name && STATUSES[name]) ?? 503);
  // Closing the connection saves reading the rest of a body that was refused.
  if (!request.complete) response.setHeader('Connection', 'close');
  response.writeHead(status).end(JSON.stringify({ code, error: message }));
}

/** `rooms` are those of this process. They can be entered, returned to and replayed without Redis. */
export function createMatchmaking(
  admission: Admission,
  cluster: ServerCluster,
  rooms: ReadonlySet<ArenaRoom>,
) {
  let isClosing = false;

  async function seatAnywhere(request: IncomingMessage, options: EntryOptions) {
    const { invitation } = options;
    if (invitation) {
      const [existing] = await matchMaker.query({ name: ROOM_TYPE, invitation });
      if (!existing) await admission.spend(request, 'newRoom');
      // Colyseus would open a second room of the same name.
      else if (existing.locked) throw refusal('roomFull');
    }
    return matchMaker.joinOrCreate(ROOM_TYPE, options);
  }

  /** It opens no room, since another process may have one of that name. */
  function seatHere(options: EntryOptions) {
    const [fullest] = Array.from(rooms, ({ listing }) => listing)
      .filter(({ invitation, locked }) => invitation === options.invitation && !locked)
      .sort((a, b) => b.clients - a.clients);
    if (!fullest) throw refusal('outage');
    return matchMaker.reserveSeatFor(fullest, options);
  }

  async function enter(request: IncomingMessage): Promise<string> {
    const body = await bodyOf(request);
    checked(VERSIONED, body, 'otherVersion');
    const { name, room } = checked(ENTRY, body);
    if (room !== null && !setupOfRoom(room)) throw refusal('badInvitation');
    admission.checkConnections(request);
    const options: EntryOptions = { name, invitation: room ?? '' };
    const seat = await cluster.unlessLost(seatAnywhere(request, options)).catch((error: unknown) => {
      if (cluster.outage() === null) throw error;
      return seatHere(options);
    });
    return JSON.stringify(seat);
  }

  /** Calls a method of a room, in whichever process it is. */
  async function callRoom(roomId: string, method: 'sessionFor' | 'replayFor', argument: string) {
    const local = matchMaker.getLocalRoomById(roomId);
    const room = local?.listing ?? (await matchMaker.getRoomById(roomId));
    if (!room) throw refusal('roomGone');
    const call = matchMaker.remoteRoomCall<string | null>(roomId, method, [argument]);
    if (local) return { room, answer: await call };
    // A process that does not answer has probably been killed, and its rooms will soon be off the list.
    return { room, answer: await cluster.unlessLost(call).catch(() => Promise.reject(refusal('outage'))) };
  }

  async function reconnect(request: IncomingMessage, roomId: string): Promise<string> {
    const { reconnectionToken } = checked(RETURN, await bodyOf(request));
    const { room, answer: sessionId } = await callRoom(roomId, 'sessionFor', reconnectionToken);
    if (sessionId === null) throw refusal('seatGone');
    return JSON.stringify({ room, sessionId });
  }

  async function replay(request: IncomingMessage, roomId: string, sessionId: string): Promise<string> {
    await admission.spend(request, 'replay');
    const { answer: file } = await callRoom(roomId, 'replayFor', sessionId);
    if (file === null) throw refusal('seatGone');
    return file;
  }

  function route(request: IncomingMessage): Promise<string> {
    const line = `${request.method} ${ROUTE.exec(request.url ?? '')?.[1]}`;
    if (line === `POST /matchmake/joinOrCreate/${ROOM_TYPE}`) return enter(request);
    const [, returningTo] = /^POST \/matchmake\/reconnect\/([\w-]+)$/.exec(line) ?? [];
    if (returningTo) return reconnect(request, returningTo);
    const [, roomId, sessionId] = /^GET \/replays\/([\w-]+)\/([\w-]+)$/.exec(line) ?? [];
    if (roomId && sessionId) return replay(request, roomId, sessionId);
    throw refusal('badRequest');
  }

  return {
    handles: ({ url }: IncomingMessage): boolean => ROUTE.test(url ?? ''),

    async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
      // Any page may read why it is refused. No cookie means anything here, though Colyseus's client offers them.
      response.setHeader('Access-Control-Allow-Origin', request.headers.origin ?? '*');
      response.setHeader('Access-Control-Allow-Credentials', 'true');
      response.setHeader('Access-Control-Allow-Headers', 'Content-Type');
      response.setHeader('Access-Control-Max-Age', '600');
      response.setHeader('Cache-Control', 'no-store');
      if (request.method === 'OPTIONS') return void response.writeHead(204).end();
      // A lobby asks with HEAD whether the server is there.
      if (request.method === 'HEAD')
        return void response.writeHead(cluster.outage() === null ? 204 : OUTAGE_STATUS).end();
      response.setHeader('Content-Type', 'application/json');
      try {
        admission.checkOrigin(request);
        await admission.spend(request, 'request');
        if (isClosing) throw refusal('closing');
        response.end(await route(request));
      } catch (error) {
        answerError(request, response, error);
      }
    },

    /** Refuses every request from now on. */
    close: () => void (isClosing = true),
  };
}
