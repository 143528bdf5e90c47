import { constants } from 'node:os';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs long work that Ctrl-C aborts, so that it can save and report what it has. Gives whether that happened. */
export async function untilInterrupted(work: (stop: AbortController) => Promise<void>): Promise<boolean> {
  const stop = new AbortController();
  const interrupt = (signal: NodeJS.Signals) => stop.abort(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  try {
    await work(stop);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }
  const reason: unknown = stop.signal.reason;
  if (reason instanceof Error) throw reason;
  if (reason) process.exitCode = 128 + constants.signals[reason as NodeJS.Signals];
  return stop.signal.aborted;
}
