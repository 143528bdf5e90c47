import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { log } from './monitoring.ts';
import { refusal } from './admission.ts';

const CHECK_MILLISECONDS = 500;
const ANSWER_MILLISECONDS = 2000;
const RETRY_MILLISECONDS = 250;
/**
 * An outage ends after this many good checks in a row. By then the other processes have listed their rooms again;
 * until then, an invitation to one of those would open a second room of the same name.
 */
const CHECKS_TO_RECOVER = 6;

/** Settles as `work` does, or fails if that takes too long. */
export const inTime = <T>(work: Promise<T>, milliseconds: number): Promise<T> =>
  Promise.race([
    work,
    sleep(milliseconds, undefined, { ref: false }).then(() =>
      Promise.reject(new Error(`no answer in ${milliseconds / 1000} seconds`)),
    ),
  ]);

export type RedisWatch = ReturnType<typeof createRedisWatch>;

/** Knows whether Redis works, and logs one line when it stops and one when it is back. */
export function createRedisWatch() {
  const connections: Redis[] = [];
  const waiting = new Set<() => void>();
  let cause: string | null = null;
  let goodChecks = 0;
  let isWatching = false;

  function lose({ message, code }: NodeJS.ErrnoException): void {
    // A host name with several addresses fails with a code and no message.
    const reason = message || String(code);
    if (cause === null && isWatching) log('Redis is lost:', reason);
    cause = reason;
    goodChecks = 0;
    for (const giveUp of waiting) giveUp();
    waiting.clear();
  }

  async function check(sync: () => Promise<void>) {
    if (connections.some(({ status }) => status !== 'ready')) return;
    let isAnswered = false;
    const exchange = Promise.all(connections.map((connection) => connection.ping()))
      .then(sync)
      .finally(() => (isAnswered = true));
    try {
      await inTime(exchange, ANSWER_MILLISECONDS);
    } catch (error) {
      lose(error as Error);
      // If Redis has moved to another machine, nothing would ever close these.
      if (!isAnswered) for (const { stream } of connections) stream.destroy();
      return;
    }
    goodChecks++;
    if (cause === null || goodChecks < CHECKS_TO_RECOVER) return;
    cause = null;
    log('Redis is back');
  }

  return {
    /** Why Redis cannot be used, or null if it can. */
    outage: () => cause,
    lose,

    add(connection: Redis): void {
      connections.push(connection);
      // Commands wait for as long as Redis is away, because Colyseus does not survive one that fails.
      connection.options.maxRetriesPerRequest = null;
      connection.options.retryStrategy = () => RETRY_MILLISECONDS;
      connection.options.connectTimeout = ANSWER_MILLISECONDS;
      connection.on('error', lose);
      connection.on('close', () => lose(new Error(cause ?? 'the connection was closed')));
    },

    /** Settles as `work` does, but is refused as soon as there is an outage. */
    unlessLost: <T>(work: Promise<T>): Promise<T> =>
      new Promise((resolve, reject) => {
        const giveUp = () => reject(refusal('outage'));
        void work.then(resolve, reject).finally(() => waiting.delete(giveUp));
        if (cause === null) waiting.add(giveUp);
        else giveUp();
      }),

    /** From now on, pings Redis and runs `sync` twice a second. A failure of either begins an outage. */
    async run(sync: () => Promise<void>): Promise<void> {
      isWatching = true;
      cause = null;
      await sleep(CHECK_MILLISECONDS);
      while (isWatching) {
        await check(sync);
        await sleep(CHECK_MILLISECONDS);
      }
    },

    stop: () => void (isWatching = false),
  };
}
