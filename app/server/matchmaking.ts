import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { ErrorCode, matchMaker } from '@colyseus/core';
import * as v from 'valibot';
import { PROTOCOL, setupOfRoom, type RefusalName } from '../../domain/arena/index.ts';
import type { Admission } from './admission.ts';
import { log } from './log.ts';
import { refusal, refusalNameOf } from './refusals.ts';
import { ROOM_TYPE, type EntryOptions } from './room.ts';

// The HTTP side of the rooms. Colyseus's own handler would read a body of any size, from any origin.

const MAX_BODY_BYTES = 1024;

const VERSIONED = v.object({ protocol: v.literal(PROTOCOL) });
const ENTRY = v.object({ name: v.string(), room: v.nullable(v.string()) });
const RETURN = v.object({ reconnectionToken: v.string() });

const STATUSES: Partial<Record<RefusalName, number>> = {
  badRequest: 400,
  badOrigin: 403,
  roomGone: 404,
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

async function enter(request: IncomingMessage, admission: Admission): Promise<string> {
  const body = await bodyOf(request);
  checked(VERSIONED, body, 'otherVersion');
  const { name, room } = checked(ENTRY, body);
  if (room !== null && !setupOfRoom(room)) throw refusal('badInvitation');
  admission.checkConnections(request);
  const options: EntryOptions = { name, invitation: room ?? '' };
  if (room !== null) {
    const [existing] = await matchMaker.query({ name: ROOM_TYPE, invitation: room } as object);
    if (!existing) await admission.spend(request, 'newRoom');
    // Colyseus would open a second room of the same name.
    else if (existing.locked) throw refusal('roomFull');
  }
  return JSON.stringify(await matchMaker.joinOrCreate(ROOM_TYPE, options));
}

async function reconnect(request: IncomingMessage, roomId: string): Promise<string> {
  const options = checked(RETURN, await bodyOf(request));
  await checkRoomExists(roomId);
  return JSON.stringify(await matchMaker.reconnect(roomId, options));
}

async function replay(request: IncomingMessage, admission: Admission, roomId: string, session: string) {
  await admission.spend(request, 'replay');
  await checkRoomExists(roomId);
  const file = await matchMaker.remoteRoomCall<string | null>(roomId, 'replayFor', [session]);
  if (file === null) throw refusal('roomGone');
  return file;
}

async function checkRoomExists(roomId: string): Promise<void> {
  if (!(await matchMaker.getRoomById(roomId))) throw refusal('roomGone');
}

function route(request: IncomingMessage, admission: Admission): Promise<string> {
  const line = `${request.method} ${request.url}`;
  if (line === `POST /matchmake/joinOrCreate/${ROOM_TYPE}`) return enter(request, admission);
  const [, returningTo] = /^POST \/matchmake\/reconnect\/([\w-]+)$/.exec(line) ?? [];
  if (returningTo) return reconnect(request, returningTo);
  const [, roomId, session] = /^GET \/replays\/([\w-]+)\/([\w-]+)$/.exec(line) ?? [];
  if (roomId && session) return replay(request, admission, roomId, session);
  throw refusal('badRequest');
}

function answerError(request: IncomingMessage, response: ServerResponse, error: unknown): void {
  const name = refusalNameOf(error);
  const isTooEarlyOrLate =
    error instanceof Error && 'code' in error && error.code === ErrorCode.MATCHMAKE_EXPIRED;
  if (!name && !isTooEarlyOrLate) log('matchmaking failed:', error instanceof Error ? error.message : error);
  const { code, message } = name
    ? refusal(name)
    : { code: ErrorCode.MATCHMAKE_UNHANDLED, message: 'No seat could be given.' };
  // Colyseus's client passes the code on only from an answer with status 200.
  const status = request.method === 'POST' ? 200 : ((name && STATUSES[name]) ?? 503);
  // The rest of the body is not worth reading.
  if (!request.complete) response.setHeader('Connection', 'close');
  response.writeHead(status).end(JSON.stringify({ code, error: message }));
}

export const isForRooms = ({ url }: IncomingMessage): boolean => /^\/(matchmake|replays)\//.test(url ?? '');

export async function answerForRooms(
  request: IncomingMessage,
  response: ServerResponse,
  admission: Admission,
) {
  // Any page may read why it is refused. No cookie means anything here, though Colyseus's client offers them.
  response.setHeader('Access-Control-Allow-Origin', request.headers.origin ?? '*');
  response.setHeader('Access-Control-Allow-Credentials', 'true');
  response.setHeader('Access-Control-Allow-Headers', 'Content-Type');
  response.setHeader('Access-Control-Max-Age', '600');
  response.setHeader('Cache-Control', 'no-store');
  if (request.method === 'OPTIONS') return void response.writeHead(204).end();
  response.setHeader('Content-Type', 'application/json');
  try {
    admission.checkOrigin(request);
    await admission.spend(request, 'request');
    if (matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN) throw refusal('closing');
    response.end(await route(request, admission));
  } catch (error) {
    answerError(request, response, error);
  }
}
