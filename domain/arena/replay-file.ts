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

type Range = readonly [least: number, most: number, whole?: true];

/** What the mechanics can run on, in the order in which the checksum reads them. */
const RANGES: Record<Exclude<keyof Settings, 'livingFood'>, Range> = {
  ticksPerSecond: [1, 120, true],
  size: [500, 60_000, true],
  startMass: [1, 10_000],
  radiusFactor: [1, 100],
  speed: [0, 1000],
  slowing: [0, 1],
  lead: [0, 10_000],
  eatRatio: [1.01, 10],
  overlap: [0, 1],
  splitMass: [2, 100_000],
  splitDistance: [0, 10_000],
  splitSpeedFactor: [0, 100],
  maxCells: [1, 64, true],
  mergeDelay: [0, 3600],
  ejectMass: [2, 100_000],
  ejectedMass: [1, 10_000],
  ejectCost: [0, 10_000],
  ejectDistance: [0, 10_000],
  ejectSpeedFactor: [0, 100],
  viruses: [0, 1000, true],
  virusMass: [1, 100_000],
  decay: [0, 1],
  decayStep: [1, 1e12],
  safeDistance: [0, 10_000],
  pellets: [0, 100_000, true],
  pelletMass: [0, 1000],
  pelletSpacing: [20, 500],
  sowingsPerTick: [0, 1000, true],
  ticksPerGeneration: [1, 1000, true],
};
const SETTING_NAMES = [...Object.keys(RANGES), 'livingFood'] as (keyof Settings)[];
const WORD: Range = [0, 0xffff_ffff, true];

function damaged(field: string): never {
  refuse(msg('This replay is damaged: its “{field}” is missing or wrong.', { field }));
}

function numberIn(value: unknown, [least, most, whole]: Range, field: string): number {
  if (typeof value !== 'number' || value < least || value > most || (whole && !Number.isInteger(value)))
    damaged(field);
  return value;
}

function settingsIn(value: unknown): Settings {
  if (typeof value !== 'object' || value === null) damaged('settings');
  const stored = value as Record<string, unknown>;
  if (typeof stored.livingFood !== 'boolean') damaged('settings.livingFood');
  const numbers = Object.entries(RANGES).map(([name, range]) => [
    name,
    numberIn(stored[name], range, `settings.${name}`),
  ]);
  const settings = { ...Object.fromEntries(numbers), livingFood: stored.livingFood } as Settings;
  if (settings.ejectMass <= settings.ejectedMass + settings.ejectCost) damaged('settings.ejectMass');
  return settings;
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

function fieldsOf(text: string): Record<string, unknown> {
  if (text.length > MAX_REPLAY_BYTES) refuse(REPLAY_TOO_LARGE);
  let fields: Record<string, unknown> | null = null;
  try {
    fields = JSON.parse(text.trim()) as Record<string, unknown> | null;
  } catch {
    if (text.includes(FORMAT))
      refuse(msg('This replay is damaged: it is cut short or is no longer valid JSON.'));
  }
  return fields?.format === FORMAT
    ? fields
    : refuse(msg('This file is not an arena replay. Choose one that was made with “Save replay”.'));
}

export const readReplay = (text: string): Result<Replay> =>
  attempt(() => {
    const fields = fieldsOf(text);
    if (numberIn(fields.version, [1, Infinity, true], 'version') > VERSION)
      refuse(msg('This replay was saved by a newer Petri. Reload the page to update.'));
    const { messages } = fields;
    if (typeof messages !== 'string') damaged('messages');
    const ticks = numberIn(fields.ticks, WORD, 'ticks');
    const replay = {
      seed: numberIn(fields.seed, WORD, 'seed'),
      settings: settingsIn(fields.settings),
      ticks,
      log: logIn(messages, ticks),
      ending: numberIn(fields.ending, WORD, 'ending'),
    };
    if (fields.checksum !== checksumFor(replay, messages))
      refuse(msg('This replay is damaged: its contents do not match its checksum.'));
    return replay;
  });
