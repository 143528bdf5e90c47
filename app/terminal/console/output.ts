import { fstatSync, writeSync } from 'node:fs';
import { missingRuleIn } from '../../../domain/rules/index.ts';
import { Refusal } from '../../../domain/text/index.ts';

/** Something wrong with how the command was used, in words for the person who used it. */
export class UsageError extends Error {}

/** Shows control characters as escapes, so that a file's text cannot drive the terminal. Keeps JSON valid. */
export const printable = (text: string): string =>
  text.replace(
    // oxlint-disable-next-line no-control-regex
    /[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such file or folder.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Permission was denied.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk quota is used up.',
  EFBIG: 'The file is larger than the system allows.',
};

/** The cause of an expected failure. A fault in the program is thrown on. */
export function causeOf(error: unknown): string {
  if (error instanceof Refusal && missingRuleIn(error.problem)) {
    return `${error.message} Or give its folder with --rules DIR.`;
  }
  if (error instanceof Refusal || error instanceof UsageError) return error.message;
  if (error instanceof RangeError)
    return `The pattern is too large for the memory at hand (${error.message}).`;
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (code && syscall) return SYSTEM_ERRORS[code] ?? message;
  throw error;
}

/** Streams also report a failed write as an event, which would end in a stack trace if nobody listened. */
function withoutErrorEvents(stream: NodeJS.WriteStream): NodeJS.WriteStream {
  return stream.listenerCount('error') > 0 ? stream : stream.on('error', () => {});
}

/** Writes to standard error as it is, for prompts and progress. */
export const log = (text: string): void => void withoutErrorEvents(process.stderr).write(text);

/** Writes a line to standard error. */
export const logLine = (text: string): void => log(`${printable(text)}\n`);

export function fail(error: unknown): void {
  logLine(`petri: ${causeOf(error)}`);
  process.exitCode = 1;
}

const STDOUT = 1;

/** Gives the number of bytes that a file or a pipe took without waiting for the event loop. */
function writeDirectly(bytes: Uint8Array): number {
  try {
    return fstatSync(STDOUT).isCharacterDevice() ? 0 : writeSync(STDOUT, bytes);
  } catch {
    // The stream waits for a full pipe, and reports any other failure.
    return 0;
  }
}

const writeToStream = (data: Uint8Array): Promise<void> =>
  new Promise((resolve) => {
    withoutErrorEvents(process.stdout).write(data, (error?: NodeJS.ErrnoException | null) => {
      if (!error) return resolve();
      if (error.code !== 'EPIPE' && error.code !== 'ECONNRESET') fail(error);
      process.exit();
    });
  });

/** Writes to standard output and waits for it. Ends the command quietly once nobody is reading. */
export async function print(data: string | Uint8Array): Promise<void> {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  // Node takes longer to load its streams than a short run takes.
  const written = writeDirectly(bytes);
  if (written < bytes.length) await writeToStream(bytes.subarray(written));
}

/** Groups digits in threes. `toLocaleString` would load more locale data than a short run takes. */
export const grouped = (count: bigint | number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
