import type { IncomingMessage } from 'node:http';
import { ServerError } from '@colyseus/core';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { REFUSALS, type RefusalName } from '../../domain/arena/index.ts';
import { render } from '../../domain/text/index.ts';
import type { Config } from './config.ts';

/** What one address may do in a minute, for each connection that it may hold. */
const PER_CONNECTION = { request: 8, newRoom: 1 / 4, replay: 1 / 4 };

export const refusal = (name: RefusalName): ServerError =>
  new ServerError(REFUSALS[name].code, render(REFUSALS[name].text));

/** It compares messages, because an error from another process arrives without its code. */
export const refusalNameOf = (error: unknown): RefusalName | undefined =>
  (Object.keys(REFUSALS) as RefusalName[]).find(
    (name) => error instanceof Error && error.message === render(REFUSALS[name].text),
  );

/** What the limits count as one address. One subscriber has a whole IPv6 /64, and some proxies add the port. */
function subscriberAt(address: string): string {
  const bare = address.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(bare)) return address;
  // An IPv4 address has only four bytes, so it stays whole.
  return ipaddr.process(bare).toByteArray().slice(0, 8).join('.');
}

export type Admission = ReturnType<typeof createAdmission>;

/** Who may come in: by the site that a page is from, and by the address that it calls from. Each check throws a refusal. */
export function createAdmission(config: Config, peerOrigins: () => readonly string[]) {
  const connections = new Map<string, number>();
  const limiterFor = (share: number) =>
    new RateLimiterMemory({ points: Math.max(4, Math.ceil(share * config.maxConnections)), duration: 60 });
  const limiters = {
    request: limiterFor(PER_CONNECTION.request),
    newRoom: limiterFor(PER_CONNECTION.newRoom),
    replay: limiterFor(PER_CONNECTION.replay),
  };

  /** A client can put anything in X-Forwarded-For, so only the entries that our own proxies added count. */
  function addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = headers['x-forwarded-for']?.toString().split(',') ?? [];
    const hops = [...forwarded, socket.remoteAddress ?? ''];
    return subscriberAt(hops[Math.max(0, hops.length - 1 - config.proxies)]!.trim());
  }

  function checkConnections(request: IncomingMessage): void {
    if ((connections.get(addressOf(request)) ?? 0) >= config.maxConnections)
      throw refusal('tooManyConnections');
  }

  return {
    /** A request without an origin is let in: it is not from a browser, and such a program could claim any origin. */
    checkOrigin({ headers: { origin, host } }: IncomingMessage): void {
      if (origin === undefined) return;
      const own = [`http://${host}`, `https://${host}`];
      if (![...own, ...config.allowedOrigins, ...peerOrigins()].includes(origin)) throw refusal('badOrigin');
    },

    async spend(request: IncomingMessage, kind: keyof typeof limiters): Promise<void> {
      await limiters[kind]
        .consume(addressOf(request))
        .catch(() => Promise.reject(refusal('tooManyRequests')));
    },

    checkConnections,

    /** Counts a socket against its address until it closes. */
    addConnection(request: IncomingMessage): void {
      checkConnections(request);
      const address = addressOf(request);
      connections.set(address, (connections.get(address) ?? 0) + 1);
      request.socket.once('close', () => {
        const left = connections.get(address)! - 1;
        if (left > 0) connections.set(address, left);
        else connections.delete(address);
      });
    },
  };
}
