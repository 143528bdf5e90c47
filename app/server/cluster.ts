import { matchMaker, type ServerOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { log } from './log.ts';

const ADDRESSES = 'petri:addresses';
const HEALTH_CHECK_MILLISECONDS = 3000;
const REDIS_MILLISECONDS = 5000;

export interface Cluster {
  readonly options: ServerOptions;
  /** The origins of all the processes. A page from any of them may be sent to a room on any other. */
  readonly origins: () => readonly string[];
}

export const ALONE: Cluster = { options: {}, origins: () => [] };

/** Shares this process's rooms with the others on the same Redis. Clients reach them at `publicAddress`. */
export async function joinCluster(redisUrl: string, publicAddress: string): Promise<Cluster> {
  const presence = new RedisPresence(redisUrl);
  const hosts = new Set<string>();
  const ownHost = publicAddress.split('/')[0]!;

  const announce = (isNew: boolean) => void presence.publish(ADDRESSES, { host: ownHost, isNew });

  function hear({ host, isNew }: { host: string; isNew: boolean }) {
    hosts.add(host);
    if (isNew) announce(false);
  }

  await new Promise((resolve, reject) => {
    const giveUp = () => reject(new Error('The Redis at REDIS_URL does not answer.'));
    setTimeout(giveUp, REDIS_MILLISECONDS).unref();
    presence.subscribe(ADDRESSES, hear).then(resolve, giveUp);
  });
  announce(true);

  // Colyseus would forget a killed process's rooms only when someone next tried to enter one.
  const forgetTheDead = () =>
    matchMaker.healthCheckAllProcesses().catch((error: unknown) => log('Redis:', error));
  setInterval(() => void forgetTheDead(), HEALTH_CHECK_MILLISECONDS).unref();

  return {
    options: { presence, driver: new RedisDriver(redisUrl), publicAddress },
    origins: () => [...hosts].flatMap((host) => [`http://${host}`, `https://${host}`]),
  };
}
