import { NOT_LOADED } from '../../../components/ui/index.ts';
import type { Connect, Connection } from '../../../hooks/store/index.ts';

/** The build or the server fills in this tag, so a site without a server never has to ask for one. */
const address = document.querySelector<HTMLMetaElement>('meta[name=arena-server]')?.content;

/** Colyseus's client is loaded only by someone who goes online. */
const connectTo =
  (server: string): Connect =>
  (request, listener) => {
    const leaving = new AbortController();
    const connection: Promise<Omit<Connection, 'leave'>> = import('./socket.ts').then(({ openSocket }) =>
      openSocket(server, request, listener, leaving.signal),
    );
    connection.catch(() => {
      if (!leaving.signal.aborted) listener.onEnd(NOT_LOADED);
    });
    return {
      send: (message) => void connection.then((open) => open.send(message)),
      fetchReplay: async () => (await connection).fetchReplay(),
      leave: () => leaving.abort(),
    };
  };

/** Undefined where there is no server. */
export const connect = address ? connectTo(new URL(address, location.href).origin) : undefined;
