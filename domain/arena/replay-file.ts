import * as v from 'valibot';
import { msg } from '../text/message.ts';
import { attempt, refuse, type Result } from '../text/problem.ts';
import { checksumOf } from './fingerprint.ts';
import type { Replay } from './replay.ts';
import type { Settings } from './settings.ts';
import { MAX_LOG_BYTES, readTick } from './message-log.ts';

const FORMAT = 'petri-arena-replay';
const VERSION = 1;

/** A full log in base64, with room to spare. */
export const MAX_REPLAY_BYTES = 1.5 * MAX_LOG_BYTES;

export const REPLAY_TOO_LARGE = msg(
  'This file is too large to be an arena replay: the limit is {limit} MiB.',
  {
    limit: MAX_REPLAY_BYTES / (1 << 20),
  },
);

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const wholeBetween = (least: number, most: number) => v.pipe(between(least, most), v.integer());
const UINT32 = wholeBetween(0, 0xffff_ffff);

/** What the mechanics can run on, in the order in which the checksum reads them. */
const SETTINGS = v.object({
  ticksPerSecond: wholeBetween(1, 120),
  size: wholeBetween(500, 60_000),
  startMass: between(1, 10_000),
  radiusFactor: between(1, 100),
  speed: between(0, 1000),
  slowing: between(0, 1),
  lead: between(0, 10_000),
  eatRatio: between(1.01, 10),
  overlap: between(0, 1),
  splitMass: between(2, 100_000),
  splitDistance: between(0, 10_000),
  splitSpeedFactor: between(0, 100),
  maxCells: wholeBetween(1, 64),
  mergeDelay: between(0, 3600),
  ejectMass: between(2, 100_000),
  ejectedMass: between(1, 10_000),
  ejectCost: between(0, 10_000),
  ejectDistance: between(0, 10_000),
  ejectSpeedFactor: between(0, 100),
  viruses: wholeBetween(0, 1000),
  virusMass: between(1, 100_000),
  decay: between(0, 1),
  decayStep: between(1, 1e12),
  safeDistance: between(0, 10_000),
  pellets: wholeBetween(0, 100_000),
  pelletMass: between(0, 1000),
  pelletSpacing: between(20, 500),
  sowingsPerTick: wholeBetween(0, 1000),
  ticksPerGeneration: wholeBetween(1, 1000),
  livingFood: v.boolean(),
});
const SETTING_NAMES = Object.keys(SETTINGS.entries) as (keyof Settings)[];

const REPLAY_FORMAT = v.object({ format: v.literal(FORMAT) });
const HEADER = v.object({ version: wholeBetween(1, Infinity) });
const BODY = v.object({
  seed: UINT32,
  ticks: UINT32,
  ending: UINT32,
  checksum: UINT32,
  settings: v.pipe(
    SETTINGS,
    v.forward(
      v.check(({ ejectMass, ejectedMass, ejectCost }) => ejectMass > ejectedMass + ejectCost),
      ['ejectMass'],
    ),
  ),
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
  for (let i = 0; i < bytes.length; i += 8192) binary += String.fromCharCode(...bytes.subarray(i, i + 8192));
  return btoa(binary);
}

const checksumFor = ({ seed, settings, ticks, ending }: Replay, messages: string) =>
  checksumOf([seed, ticks, ending, ...SETTING_NAMES.map((name) => settings[name]), messages].join());

export function writeReplay(replay: Replay): string {
  const { seed, settings, ticks, ending } = replay;
  const messages = base64(replay.log);
  const checksum = checksumFor(replay, messages);
  const file = { format: FORMAT, version: VERSION, seed, ticks, ending, checksum, settings, messages };
  return `${JSON.stringify(file, null, 2)}\n`;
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
    if (checked(HEADER, json).version > VERSION)
      refuse(msg('This replay was saved by a newer Petri. Reload the page to update.'));
    const { messages, checksum, ...fields } = checked(BODY, json);
    const replay = { ...fields, log: logIn(messages, fields.ticks) };
    if (checksum !== checksumFor(replay, messages))
      refuse(msg('This replay is damaged: its contents do not match its checksum.'));
    return replay;
  });
