import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import sirv from 'sirv';
import { createAdmission, refusalNameOf } from './admission.ts';
import { MAX_MESSAGE_BYTES } from './client-guard.ts';
import { ALONE, joinCluster } from './cluster.ts';
import type { Config } from './config.ts';
import { createHealth, log } from './monitoring.ts';
import { answerLikeVercel, withArenaServer } from './hosting.ts';
import { createMatchmaking } from './matchmaking.ts';
import { arenaRoomFor, ROOM_TYPE, type ArenaRoom } from './room.ts';

/** A connection that misses two pings in a row has dropped. */
const PING_MILLISECONDS = 2000;
const REQUEST_MILLISECONDS = 10_000;

const ignore = () => {};
const LOGGER = { error: log, warn: log, info: ignore, debug: ignore, trace: ignore };

class RoomServer extends Server {
  /** matchmaking.ts has the routes. */
  protected override attachMatchMakingRoutes() {}
}

const hostAndPort = (host: string, port: number) => `${isIPv6(host) ? `[${host}]` : host}:${port}`;

/** Serves the built site, with an arena page that plays on this server. */
function servePages(folder: string, peerOrigins: () => readonly string[]): RequestListener {
  const files = sirv(folder, { etag: true });
  const arenaPage = withArenaServer(readFileSync(join(folder, 'arena.html'), 'utf8'), '/');
  return (request, response) =>
    answerLikeVercel(peerOrigins(), request, response, () => {
      if (request.url?.split('?')[0] !== '/arena') return files(request, response);
      response.writeHead(200, { 'Content-Type': 'text/html;charset=utf-8' }).end(arenaPage);
    });
}

/** Serves the pages in a folder, and the rooms. Colyseus allows one such server in a process. */
export async function startServer(config: Config, pageFolder: string) {
  const { host, port, redisUrl, publicAddress = hostAndPort(host, port) } = config;
  const rooms = new Set<ArenaRoom>();
  const cluster = redisUrl ? await joinCluster(redisUrl, publicAddress, rooms) : ALONE;
  const admission = createAdmission(config, cluster.origins);
  const matchmaking = createMatchmaking(admission, cluster, rooms);
  const health = createHealth();
  const pages = servePages(pageFolder, cluster.origins);

  const http = createServer({ requestTimeout: REQUEST_MILLISECONDS }, (request, response) => {
    if (matchmaking.handles(request)) return void matchmaking.answer(request, response);
    if (request.url !== '/health') return pages(request, response);
    const report = health.report(cluster.outage());
    response.writeHead(report.status === 'ok' ? 200 : 503, {
      'Content-Type': 'application/json',
      'Cache-Control': 'no-store',
    });
    response.end(JSON.stringify(report));
  });

  async function admitSocket(request: IncomingMessage) {
    admission.checkOrigin(request);
    admission.addConnection(request);
    await admission.spend(request, 'request');
  }

  const transport = new WebSocketTransport({
    server: http,
    maxPayload: MAX_MESSAGE_BYTES,
    pingInterval: PING_MILLISECONDS,
    verifyClient: ({ req }, answer) =>
      void admitSocket(req).then(
        () => answer(true),
        (error: Error) => answer(false, refusalNameOf(error) === 'badOrigin' ? 403 : 429, error.message),
      ),
  });

  const colyseus = new RoomServer({
    ...cluster.options,
    transport,
    logger: LOGGER,
    greet: false,
    gracefullyShutdown: false,
  });
  colyseus
    .define(ROOM_TYPE, arenaRoomFor(config, health, rooms))
    .filterBy(['invitation'])
    .sortBy({ clients: -1 });
  await colyseus.listen(port, host);

  return {
    url: `http://${hostAndPort(host, (http.address() as AddressInfo).port)}`,
    /** Tells every player, and resolves when the last socket has closed. */
    async close(): Promise<void> {
      const closed = new Promise((resolve) => http.once('close', resolve));
      matchmaking.close();
      cluster.stop();
      // Colyseus would ask Redis before it closed any room.
      for (const room of rooms) room.close();
      await cluster.unlessLost(colyseus.gracefullyShutdown(false)).catch(() => transport.shutdown());
      await closed;
    },
  };
}
