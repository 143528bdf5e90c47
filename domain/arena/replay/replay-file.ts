import * as v from 'valibot';
import { msg } from '../../text/message.ts';
import { attempt, refuse, type Result } from '../../text/problem.ts';
import { PLAYER_NUMBER, SETTING_NAMES, SETTINGS, UINT32, wholeBetween } from '../state/schemas.ts';
import { MAX_LOG_BYTES, readTick } from './message-log.ts';
import { checksumOf, type Replay } from './replay.ts';
import { arenaOf, SNAPSHOT, snapshotOf } from './snapshot.ts';

const FORMAT = 'petri-arena-replay';
const VERSION = 2;

/** The settings that version 1 lacks, at the values that give its mechanics. */
const VERSION_1_SETTINGS = { sweptContact: false, aimAheadAtRest: false };

/** A full log in base64, with room to spare. */
export const MAX_REPLAY_BYTES = 1.5 * MAX_LOG_BYTES;

export const REPLAY_TOO_LARGE = msg(
  'This file is too large to be an arena replay: the limit is {limit} MiB.',
  {
    limit: MAX_REPLAY_BYTES / (1 << 20),
  },
);

const REPLAY_FORMAT = v.object({ format: v.literal(FORMAT) });
const HEADER = v.object({ version: wholeBetween(1, Infinity) });
const BODY = v.object({
  seed: UINT32,
  ticks: UINT32,
  ending: UINT32,
  checksum: UINT32,
  settings: SETTINGS,
  player: PLAYER_NUMBER,
  start: v.nullable(SNAPSHOT),
  messages: v.string(),
});

function damaged(field: string): never {
  refuse(msg('This replay is damaged: its “{field}” is missing or wrong.', { field }));
}

function checked<T>(schema: v.GenericSchema<unknown, T>, json: unknown): T {
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  return parsed.success ? parsed.output : damaged(v.getDotPath(parsed.issues[0])!);
}

function logIn(text: string, ticks: number): Uint8Array {
  let binary;
  try {
    binary = atob(text);
  } catch {
    damaged('messages');
  }
  const log = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
  let offset = 0;
  for (let tick = 1; tick <= ticks; tick++) {
    const read = readTick(log, offset);
    if (!read) refuse(msg('This replay is damaged: the messages of tick {tick} cannot be read.', { tick }));
    offset = read.next;
  }
  if (offset < log.length) damaged('ticks');
  return log;
}

function base64(bytes: Uint8Array): string {
  let binary = '';
  // `apply` is several times faster than spreading, and a server's rooms stand still while this runs.
  for (let i = 0; i < bytes.length; i += 8192)
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(i, i + 8192));
  return btoa(binary);
}

type Contents = Omit<v.InferOutput<typeof BODY>, 'checksum'>;

function checksumFor({ seed, ticks, ending, settings, player, start, messages }: Contents): number {
  const values = SETTING_NAMES.map((name) => settings[name]);
  return checksumOf([seed, ticks, ending, ...values, player, JSON.stringify(start), messages].join());
}

export function writeReplay(replay: Replay): string {
  const { seed, ticks, ending, settings, player } = replay;
  const start = replay.start && snapshotOf(replay.start);
  const body = { seed, ticks, ending, settings, player, start, messages: base64(replay.log) };
  const file = { format: FORMAT, version: VERSION, checksum: checksumFor(body), ...body };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Version 1 was always player 0's match from its beginning. */
function fromVersion1(json: object): object {
  const { settings } = checked(v.object({ settings: v.looseObject({}) }), json);
  return { ...json, settings: { ...settings, ...VERSION_1_SETTINGS }, player: 0, start: null };
}

function version1ChecksumFor({ seed, ticks, ending, settings, messages }: Contents): number {
  const values = SETTING_NAMES.filter((name) => !(name in VERSION_1_SETTINGS)).map((name) => settings[name]);
  return checksumOf([seed, ticks, ending, ...values, messages].join());
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    if (text.includes(FORMAT))
      refuse(msg('This replay is damaged: it is cut short or is no longer valid JSON.'));
    return undefined;
  }
}

export const readReplay = (text: string): Result<Replay> =>
  attempt(() => {
    if (text.length > MAX_REPLAY_BYTES) refuse(REPLAY_TOO_LARGE);
    const json = parseJson(text);
    if (!v.is(REPLAY_FORMAT, json))
      refuse(msg('This file is not an arena replay. Choose one that was made with “Save replay”.'));
    const { version } = checked(HEADER, json);
    if (version > VERSION) refuse(msg('This replay was saved by a newer Petri. Reload the page to update.'));
    const { checksum, ...body } = checked(BODY, version === 1 ? fromVersion1(json) : json);
    const { messages, start, ...fields } = body;
    const log = logIn(messages, fields.ticks);
    if (checksum !== (version === 1 ? version1ChecksumFor(body) : checksumFor(body)))
      refuse(msg('This replay is damaged: its contents do not match its checksum.'));
    return { ...fields, log, start: start && (arenaOf(start, fields.settings) ?? damaged('start')) };
  });
