import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { answerLikeVercel, withArenaServer } from './hosting.ts';

/** Serves the built site, with an arena page that plays on this server. */
export function servePages(folder: string, peerOrigins: () => readonly string[]): RequestListener {
  const files = sirv(folder, { etag: true });
  const arenaPage = withArenaServer(readFileSync(join(folder, 'arena.html'), 'utf8'), '/');
  return (request, response) =>
    answerLikeVercel(peerOrigins(), request, response, () => {
      if (request.url?.split('?')[0] !== '/arena') return files(request, response);
      response.writeHead(200, { 'Content-Type': 'text/html;charset=utf-8' }).end(arenaPage);
    });
}
