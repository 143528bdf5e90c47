import { printable, log } from './output.ts';

const QUIET_MS = 1000;
const TERMINAL_MS = 200;
const LOG_MS = 5000;
const CLEAR_LINE = '\r\x1b[K';

/**
 * Runs long work, which calls `report` as often as it likes. After a second that shows on standard error: on one
 * line at a terminal, and as a line every few seconds in a log.
 */
export function withProgress<T>(work: (report: (describe: () => string) => void) => T): T {
  let due = Date.now() + QUIET_MS;
  let drawn = false;
  try {
    return work((describe) => {
      if (Date.now() < due) return;
      const { isTTY, columns } = process.stderr;
      const text = printable(describe());
      // A line that wrapped could not be drawn over.
      log(isTTY ? CLEAR_LINE + text.slice(0, (columns || 80) - 1) : `${text}\n`);
      drawn = isTTY;
      due = Date.now() + (isTTY ? TERMINAL_MS : LOG_MS);
    });
  } finally {
    if (drawn) log(CLEAR_LINE);
  }
}
