import type { ArenaStore, Connect } from '../../../hooks/store/index.ts';
import { openSocket } from './socket.ts';

const RETRY_MILLISECONDS = 3000;
const ANSWER_MILLISECONDS = 10_000;

/** The build or the server fills in this tag, so a site without a server never has to ask for one. */
const tag = document.querySelector<HTMLMetaElement>('meta[name=arena-server]')?.content;
const server = tag ? new URL(tag, location.href).href : undefined;

/** Undefined where there is no server. */
export const connect: Connect | undefined =
  server === undefined ? undefined : (request, listener) => openSocket(server, request, listener);

/** A proxy answers with a status from 500 up when its server is down. */
const isAnswering = () =>
  fetch(`${server}matchmake/`, { method: 'HEAD', signal: AbortSignal.timeout(ANSWER_MILLISECONDS) }).then(
    ({ status }) => status < 500,
    () => false,
  );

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
    const isUp = await isAnswering();
    if (number !== checks) return;
    const failure = navigator.onLine ? 'unreachable' : 'offline';
    store.getState().setServer(isUp ? 'ready' : failure);
    if (!isUp) retry = setTimeout(() => void check(), RETRY_MILLISECONDS);
  }

  for (const event of ['online', 'offline']) addEventListener(event, () => void check());
  store.subscribe(({ trouble, loss }, before) => {
    if ((trouble && trouble !== before.trouble) || (loss && !before.loss)) void check();
  });
  void check();
}
