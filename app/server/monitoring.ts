import { createHistogram, type Histogram } from 'node:perf_hooks';
import { format } from 'node:util';
import { matchMaker } from '@colyseus/core';

// What an operator sees of the server: its log, and the figures of /health.

const escaped = (character: string) => `\\u{${character.codePointAt(0)!.toString(16)}}`;

/** One line, whatever it is given: nothing that a client sends can start another, or steer a terminal. */
export function log(...parts: unknown[]): void {
  const text = parts.map((part) => format('%s', part)).join(' ');
  console.log(new Date().toISOString(), text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, escaped));
}

export const quoted = (name: string): string => JSON.stringify(name);

const megabytes = (bytes: number) => Math.round(bytes / 1e5) / 10;

const inMilliseconds = (microseconds: Histogram) => ({
  median: microseconds.percentile(50) / 1000,
  p99: microseconds.percentile(99) / 1000,
  max: microseconds.max / 1000,
});

function cpuMicroseconds(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

export type Health = ReturnType<typeof createHealth>;

/** The figures of this process, since it started. Where a tick's time far exceeds its CPU time, the machine is too busy. */
export function createHealth() {
  const tickTimes = createHistogram();
  const tickCpuTimes = createHistogram();

  return {
    timeTick(tick: () => void): void {
      const start = performance.now();
      const cpuAtStart = cpuMicroseconds();
      tick();
      tickCpuTimes.record(cpuMicroseconds() - cpuAtStart || 1);
      tickTimes.record(Math.ceil(1000 * (performance.now() - start)) || 1);
    },

    /** `outage` is why Redis cannot be used, if it cannot. */
    report(outage: string | null) {
      const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
      return {
        ...(outage === null ? { status: 'ok' } : { status: 'failing', cause: `Redis: ${outage}` }),
        rooms: matchMaker.stats.local.roomCount,
        people: matchMaker.stats.local.ccu,
        ticks: tickTimes.count,
        tickMilliseconds: inMilliseconds(tickTimes),
        tickCpuMilliseconds: inMilliseconds(tickCpuTimes),
        cpuSeconds: cpuMicroseconds() / 1e6,
        megabytes: { heap: megabytes(heapUsed), buffers: megabytes(arrayBuffers), resident: megabytes(rss) },
      };
    },
  };
}
