import * as v from 'valibot';
import {
  DEFAULT_SETTINGS,
  MAX_PEOPLE,
  PLACES,
  SETTING_NAMES,
  SETTINGS,
  type ArenaSettings,
} from '../../domain/arena/index.ts';
import { originsIn } from './hosting.ts';

export type Config = ReturnType<typeof readConfig>;

function settingChanges(text = '{}'): Partial<ArenaSettings> {
  const json = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.record(v.picklist(SETTING_NAMES), v.unknown())),
    text,
  );
  const parsed = json.success ? v.safeParse(SETTINGS, { ...DEFAULT_SETTINGS, ...json.output }) : json;
  if (parsed.success) return json.output as Partial<ArenaSettings>;
  const name = v.getDotPath(parsed.issues[0]);
  throw new Error(
    name
      ? `ARENA_SETTINGS has a wrong name or value at “${name}”.`
      : 'ARENA_SETTINGS must be a JSON object, such as {"size": 3000}.',
  );
}

/** docs/online.md lists the variables. Throws an error that names the one that is wrong. */
export function readConfig(environment: NodeJS.ProcessEnv) {
  const text = (name: string) => environment[name]?.trim() || undefined;

  function whole(name: string, usual: number, least: number, most: number): number {
    const typed = text(name) ?? String(usual);
    const value = /^\d+$/.test(typed) ? Number(typed) : NaN;
    if (value >= least && value <= most) return value;
    throw new Error(`${name} must be a whole number from ${least} to ${most}, but is “${typed}”.`);
  }

  const redisUrl = text('REDIS_URL');
  if (redisUrl && !/^rediss?:\/\//.test(redisUrl))
    throw new Error('REDIS_URL must begin with redis:// or rediss://.');
  const publicAddress = text('PUBLIC_ADDRESS')?.replace(/^(http|ws)s?:\/\/|\/$/g, '');
  if (publicAddress && !/^[\w.:[\]-]+(\/[\w-]+)*$/.test(publicAddress))
    throw new Error(`PUBLIC_ADDRESS must be like arena.example.com/1, but is “${publicAddress}”.`);

  return {
    host: text('HOST') ?? '127.0.0.1',
    port: whole('PORT', 2567, 0, 65_535),
    redisUrl,
    publicAddress,
    allowedOrigins: originsIn('ALLOWED_ORIGINS', environment),
    proxies: whole('PROXIES', 0, 0, 10),
    maxRooms: whole('MAX_ROOMS', 20, 1, 10_000),
    maxConnections: whole('MAX_CONNECTIONS_PER_ADDRESS', 32, 1, 100_000),
    places: whole('ARENA_PLACES', PLACES, 0, MAX_PEOPLE),
    settingChanges: settingChanges(text('ARENA_SETTINGS')),
  };
}
