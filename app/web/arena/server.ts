import { OUTAGE_STATUS } from '../../../domain/arena/index.ts';
import type { ArenaStore, Connect, ServerStatus } from '../../../hooks/store/index.ts';
import { openSocket } from './socket.ts';

const RETRY_MILLISECONDS = 3000;
const ANSWER_MILLISECONDS = 10_000;

/** The build or the server fills in this tag, so a site without a server never has to ask for one. */
const tag = document.querySelector<HTMLMetaElement>('meta[name=arena-server]')?.content;
const server = tag ? new URL(tag, location.href).href : undefined;

/** Undefined where there is no server. */
export const connect: Connect | undefined =
  server === undefined ? undefined : (request, listener) => openSocket(server, request, listener);

async function askServer(): Promise<ServerStatus> {
  const signal = AbortSignal.timeout(ANSWER_MILLISECONDS);
  const answer = await fetch(`${server}matchmake/`, { method: 'HEAD', signal }).catch(() => undefined);
  // A proxy answers with a status from 500 up when its server is down.
  if (!answer || answer.status >= 500) return navigator.onLine ? 'unreachable' : 'offline';
  return answer.status === OUTAGE_STATUS ? 'outage' : 'ready';
}

/**
 * Tells the store whether the server can be reached: at the start, when the network changes, after a failure, and then
 * until it is back. `navigator.onLine` only explains a failure, because a server on this machine needs no network.
 */
export function watchServer(store: ArenaStore): void {
  if (server === undefined) return;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let checks = 0;

  async function check() {
    clearTimeout(retry);
    const number = ++checks;
    const status = await askServer();
    if (number !== checks) return;
    store.getState().setServer(status);
    if (status !== 'ready') retry = setTimeout(() => void check(), RETRY_MILLISECONDS);
  }

  for (const event of ['online', 'offline']) addEventListener(event, () => void check());
  store.subscribe(({ trouble, loss }, before) => {
    if ((trouble && trouble !== before.trouble) || (loss && !before.loss)) void check();
  });
  void check();
}
