import { createHistogram } from 'node:perf_hooks';
import { matchMaker } from '@colyseus/core';

const megabytes = (bytes: number) => Math.round(bytes / 1e5) / 10;

export type Health = ReturnType<typeof createHealth>;

/** The figures of this process, since it started. */
export function createHealth() {
  const microseconds = createHistogram();
  const tickMillisecondsAt = (percentile: number) => microseconds.percentile(percentile) / 1000;

  return {
    timeTick(tick: () => void): void {
      const start = performance.now();
      tick();
      microseconds.record(Math.ceil(1000 * (performance.now() - start)) || 1);
    },

    report() {
      const { user, system } = process.cpuUsage();
      const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
      return {
        status: 'ok',
        rooms: matchMaker.stats.local.roomCount,
        people: matchMaker.stats.local.ccu,
        ticks: microseconds.count,
        tickMilliseconds: {
          median: tickMillisecondsAt(50),
          p99: tickMillisecondsAt(99),
          max: tickMillisecondsAt(100),
        },
        cpuSeconds: (user + system) / 1e6,
        megabytes: { heap: megabytes(heapUsed), buffers: megabytes(arrayBuffers), resident: megabytes(rss) },
      };
    },
  };
}
