import { msg, problem, type Result } from '../../domain/text/index.ts';
import { connectInThread, connectToWorker, type Connection, type WorkerSource } from './connection.ts';
import type { JobContext, Jobs, Reply, Request } from './serve.ts';

/** A worker that is killed outright says nothing, so silence this long counts as a crash. It doubles each time. */
const TIMEOUT_MS = 4000;
const MAX_RESTARTS = 4;

const MIB = 2 ** 20;

/** The least that an engine can work in. */
const LEAST_CACHE = 4 * MIB;

let cacheBytes = 512 * MIB;

/** Where an eighth of the limit is too little for an engine, the four workers that boards can start get a quarter each. */
const cacheFor = (share: number) =>
  Math.floor(cacheBytes < 8 * LEAST_CACHE ? cacheBytes / 4 : Math.max(LEAST_CACHE, cacheBytes * share));

/**
 * Caps the cache that all the boards on this page share, from 16 MiB to 2 GiB; the default is 512 MiB.
 * @example setBoardsCacheLimit(64 * 2 ** 20)
 */
export function setBoardsCacheLimit(bytes: number): void {
  if (!(bytes >= 16 * MIB && bytes <= 2048 * MIB)) {
    throw new RangeError(`Petri: the cache limit is in bytes, from 16 MiB to 2 GiB, and cannot be ${bytes}.`);
  }
  cacheBytes = bytes;
}

interface Pending {
  readonly request: Request;
  readonly settle: (result: Result<unknown>) => void;
  readonly onProgress?: (progress: never) => void;
  restarts: number;
}

type ProgressOf<Job extends Jobs[string]> =
  Parameters<Job>[1] extends JobContext<infer Progress> ? Progress : never;

/**
 * One worker for all the boards on a page. It starts with the first job, and stops when nobody holds it and
 * nothing is pending. After a crash it starts again and repeats the pending jobs, whose inputs are still here.
 */
export function sharedWorker<J extends Jobs>(source: WorkerSource) {
  const { timeoutMs = TIMEOUT_MS } = source;
  const pending = new Map<number, Pending>();
  let connection: Connection | undefined;
  let blocked = false;
  let holders = 0;
  let nextId = 0;
  let watchdog: ReturnType<typeof setTimeout> | undefined;

  function connect(): Connection {
    if (blocked) return connectInThread(source, receive);
    return connectToWorker(source, receive, () => {
      blocked = true;
      reconnect();
    });
  }

  function send(request: Request) {
    connection ??= connect();
    connection.send(request);
  }

  function disconnect() {
    connection?.close();
    connection = undefined;
  }

  function reconnect() {
    disconnect();
    for (const { request } of pending.values()) send(request);
    updateWatchdog();
  }

  function updateWatchdog() {
    clearTimeout(watchdog);
    const [oldest] = pending.values();
    if (oldest && !blocked)
      watchdog = setTimeout(() => restart('no answer'), timeoutMs * 2 ** oldest.restarts);
    if (!oldest && holders === 0) disconnect();
  }

  function finish(id: number, result: Result<unknown>) {
    pending.get(id)?.settle(result);
    pending.delete(id);
  }

  /** A crash counts against the job that caused it; against all of them if that is not known. */
  function restart(cause: string, culprit?: number) {
    const error = problem(
      msg('The engine stopped and could not be restarted ({cause}). Your board is unchanged.', { cause }),
    );
    for (const [id, job] of pending) {
      if (culprit !== undefined && culprit !== id) continue;
      job.restarts++;
      if (job.restarts > MAX_RESTARTS) finish(id, { ok: false, error });
    }
    reconnect();
  }

  function receive(reply: Reply) {
    if (reply.kind === 'crashed') return restart(reply.cause, reply.id);
    if (reply.kind === 'progress') pending.get(reply.id)?.onProgress?.(reply.value as never);
    if (reply.kind === 'done') finish(reply.id, { ok: true, value: reply.value });
    if (reply.kind === 'refused') finish(reply.id, { ok: false, error: reply.problem });
    updateWatchdog();
  }

  return {
    /** Keeps the worker, and so its cache, between jobs. Returns the function that releases it. */
    hold(): () => void {
      holders++;
      return () => {
        holders--;
        updateWatchdog();
      };
    },

    /** A cancelled job never settles, so a stale answer cannot be used by mistake. */
    run<Name extends keyof J & string>(
      name: Name,
      input: Parameters<J[Name]>[0],
      {
        signal,
        onProgress,
      }: { signal?: AbortSignal; onProgress?: (progress: ProgressOf<J[Name]>) => void } = {},
    ): Promise<Result<Awaited<ReturnType<J[Name]>>>> {
      return new Promise((resolve) => {
        if (signal?.aborted) return;
        const request = {
          id: nextId++,
          name,
          input,
          cacheBytes: blocked ? Math.floor(cacheBytes) : cacheFor(source.cacheShare),
        };
        const cancel = () => {
          pending.delete(request.id);
          connection?.send({ id: request.id, cancel: true });
          updateWatchdog();
        };
        const settle = (result: Result<unknown>) => {
          signal?.removeEventListener('abort', cancel);
          resolve(result as never);
        };
        signal?.addEventListener('abort', cancel);
        pending.set(request.id, { request, settle, onProgress, restarts: 0 });
        send(request);
        if (pending.size === 1) updateWatchdog();
      });
    },
  };
}
