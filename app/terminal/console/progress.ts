import { grouped, printable, log } from './output.ts';

const QUIET_MS = 1000;
const TERMINAL_MS = 200;
const LOG_MS = 5000;
const CLEAR_LINE = '\r\x1b[K';

/**
 * Progress, which may be reported as often as the caller likes. After a second it shows on standard error: on one
 * line at a terminal, and as a line every few seconds in a log.
 */
export class ProgressLine {
  private due = Date.now() + QUIET_MS;
  private drawn = false;

  report(describe: () => string): void {
    if (Date.now() < this.due) return;
    const { isTTY, columns } = process.stderr;
    const text = printable(describe());
    // A line that wrapped could not be drawn over.
    log(isTTY ? CLEAR_LINE + text.slice(0, (columns || 80) - 1) : `${text}\n`);
    this.drawn = isTTY;
    this.due = Date.now() + (isTTY ? TERMINAL_MS : LOG_MS);
  }

  clear(): void {
    if (this.drawn) log(CLEAR_LINE);
  }
}

/** Runs long work with a progress line. */
export function withProgress<T>(work: (report: (describe: () => string) => void) => T): T {
  const line = new ProgressLine();
  try {
    return work((describe) => line.report(describe));
  } finally {
    line.clear();
  }
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  return seconds < 48 * 3600
    ? `${(seconds / 3600).toFixed(1)} h`
    : `${grouped(Math.round(seconds / 86_400))} days`;
}

/** How far a count of soups or runs has come, from how many have been `done` since `started`, by `performance.now`. */
export function progressOf(
  unit: string,
  wanted: number,
  left: number,
  done: number,
  started: number,
): string {
  const rate = (1000 * done) / (performance.now() - started);
  const speed = rate < 10 ? rate.toFixed(1) : grouped(Math.round(rate));
  return `${grouped(wanted - left)} of ${grouped(wanted)} ${unit}, ${speed} ${unit}/s, ${duration(left / rate)} left`;
}
