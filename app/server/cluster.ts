import { matchMaker, type IRoomCache, type Room, type ServerOptions, type SortOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import type { Redis } from 'ioredis';
import { createRedisWatch, inTime, type RedisWatch } from './redis-watch.ts';

const HOSTS = 'petri:hosts';
const START_MILLISECONDS = 5000;

export interface ServerCluster extends Pick<RedisWatch, 'outage' | 'unlessLost' | 'stop'> {
  readonly options: ServerOptions;
  /** The origins of all the processes. A page from any of them may be sent to a room on any other. */
  readonly origins: () => readonly string[];
}

export const ALONE: ServerCluster = {
  options: {},
  origins: () => [],
  outage: () => null,
  unlessLost: (work) => work,
  stop() {},
};

class WatchedPresence extends RedisPresence {
  constructor(url: string, watch: RedisWatch) {
    super(url);
    watch.add(this.sub as Redis);
    watch.add(this.pub as Redis);
  }
}

/** The list of all rooms. During an outage it cannot be read, and nothing waits for it to be written. */
class WatchedDriver extends RedisDriver {
  private readonly watch: RedisWatch;

  constructor(url: string, watch: RedisWatch) {
    super(url);
    this.watch = watch;
    watch.add(this['_client'] as Redis);
  }

  override createInstance(values?: Partial<IRoomCache>) {
    const listing = super.createInstance(values);
    const save = listing.save.bind(listing);
    listing.save = () => this.watch.unlessLost(this.watched(save())).catch(() => {});
    return listing;
  }

  override findOne(conditions: Partial<IRoomCache>, order?: SortOptions) {
    return this.watch.unlessLost(this.watched(super.findOne(conditions, order)));
  }

  override query(conditions: Partial<IRoomCache>) {
    return this.watch.unlessLost(this.watched(super.query(conditions)));
  }

  /** Makes the list agree with this process's rooms, whether Redis has lost its data or gone back to older data. */
  async relist(rooms: Iterable<Room>): Promise<void> {
    for (const { listing } of rooms) void listing.save();
    const listed = await this.watched(super.query({ processId: matchMaker.processId }));
    for (const listing of listed) if (!matchMaker.getLocalRoomById(listing.roomId)) await listing.remove();
  }

  private async watched<T>(command: Promise<T>): Promise<T> {
    try {
      return await command;
    } catch (error) {
      // The driver shares one read among all who ask, and would keep a failed one for ever.
      this['_concurrentRoomCacheRequest'] = undefined;
      this['_roomCacheRequestByName'] = {};
      this.watch.lose(error as Error);
      throw error;
    }
  }
}

/** Shares this process's rooms with the others on the same Redis. Clients reach them at `publicAddress`. */
export async function joinCluster(
  redisUrl: string,
  publicAddress: string,
  rooms: ReadonlySet<Room>,
): Promise<ServerCluster> {
  const watch = createRedisWatch();
  const presence = new WatchedPresence(redisUrl, watch);
  const driver = new WatchedDriver(redisUrl, watch);
  const hosts = new Set<string>();

  const announceHost = () => presence.publish(HOSTS, publicAddress.split('/')[0]);

  function hearOfHost(host: string) {
    if (!hosts.has(host)) announceHost().catch(watch.lose);
    hosts.add(host);
  }

  async function sync() {
    await Promise.all([announceHost(), matchMaker.stats.persist(true), driver.relist(rooms)]);
    // Colyseus would forget a killed process's rooms only when someone next tried to enter one.
    if (watch.outage() === null) matchMaker.healthCheckAllProcesses().catch(watch.lose);
  }

  await inTime(presence.subscribe(HOSTS, hearOfHost).then(announceHost), START_MILLISECONDS).catch(
    ({ message }: Error) => {
      throw new Error(`The Redis at REDIS_URL cannot be used: ${watch.outage() ?? message}`);
    },
  );
  void watch.run(sync);

  return {
    ...watch,
    options: { presence, driver, publicAddress },
    origins: () => [...hosts].flatMap((host) => [`http://${host}`, `https://${host}`]),
  };
}
