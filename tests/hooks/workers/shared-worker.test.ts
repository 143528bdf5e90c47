import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createSearchWorker } from '../../../hooks/workers/workers.ts';
import { setBoardsCacheLimit, sharedWorker } from '../../../hooks/workers/shared-worker.ts';

const searchWorker = vi.hoisted(() => ({}));
vi.mock('../../../hooks/workers/search.worker.ts?worker&inline', () => ({
  default: function SearchWorker() {
    return searchWorker.start();
  },
}));

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  setBoardsCacheLimit(512 * 2 ** 20);
});

/** `answer` gives a worker's reply to a request, or nothing. */
function sharedWith(answer) {
  const workers = [];
  function startWorker() {
    const worker = {
      terminate: vi.fn(),
      postMessage(request) {
        const data = answer(request, workers.length);
        if (data) setTimeout(() => worker.onmessage?.({ data }));
      },
    };
    workers.push(worker);
    return worker;
  }
  return { shared: sharedWorker({ worker: startWorker, cacheShare: 1 }), workers };
}

const crashed = ({ id }) => ({ kind: 'crashed', id, cause: 'out of memory' });
const done = ({ id, input }) => ({ kind: 'done', id, value: input });

async function outcomeOf(job) {
  await vi.runAllTimersAsync();
  return job;
}

test('a job survives four crashes', async () => {
  const { shared } = sharedWith((request, started) => (started <= 4 ? crashed : done)(request));
  expect(await outcomeOf(shared.run('echo', 7))).toEqual({ ok: true, value: 7 });
});

test('the fifth crash fails the job with its cause, and leaves no worker running', async () => {
  const { shared, workers } = sharedWith(crashed);
  const { error } = await outcomeOf(shared.run('echo', 7));
  expect(error.message).toMatch(/could not be restarted \(out of memory\)/);
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 1, 1, 1, 1]);
});

test('crashes count only against the job that caused them', async () => {
  const { shared } = sharedWith((request) => (request.name === 'crash' ? crashed : done)(request));
  const jobs = Promise.all([shared.run('crash'), shared.run('echo', 7)]);
  expect(await outcomeOf(jobs)).toMatchObject([{ ok: false }, { ok: true, value: 7 }]);
});

test('a silent worker is given twice as long each time, and then given up', async () => {
  const { shared } = sharedWith(() => undefined);
  const began = Date.now();
  const { error } = await outcomeOf(shared.run('echo', 7));
  expect(error.message).toMatch(/no answer/);
  expect((Date.now() - began) / 1000).toBe(4 + 8 + 16 + 32 + 64);
});

/** The cache that a worker is told to keep within, in MiB. */
async function cacheOf(start) {
  let request;
  const worker = { terminate() {}, postMessage: (sent) => (request = sent) };
  void start(() => worker).run('echo');
  await vi.waitUntil(() => request);
  return request.cacheBytes / 2 ** 20;
}

test.each([16, 20, 31.9, 32, 512])(
  'at a limit of %d MiB, every worker can run and all stay within it',
  async (limit) => {
    setBoardsCacheLimit(limit * 2 ** 20);
    const caches = [];
    for (const cacheShare of [1 / 2, 1 / 4, 1 / 8, 1 / 8])
      caches.push(await cacheOf((worker) => sharedWorker({ worker, cacheShare })));
    expect(Math.min(...caches)).toBeGreaterThanOrEqual(4);
    expect(caches.reduce((a, b) => a + b)).toBeLessThanOrEqual(limit);
  },
);

test.each([1, 8, 16, 64])('a search on %i cores stays within the limit', async (cores) => {
  const cache = await cacheOf((worker) => {
    searchWorker.start = worker;
    return createSearchWorker(cores);
  });
  expect(cores * cache).toBeLessThanOrEqual(512);
  expect(cache).toBeGreaterThanOrEqual(8);
});
