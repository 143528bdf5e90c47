import { createHash, randomUUID } from 'node:crypto';
import { constants, type Stats } from 'node:fs';
import { access, open, readdir, readlink, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '../console/output.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** Why a file cannot be replaced by renaming: its folder is read-only, its owner cannot be kept, or it is a mount point. */
const CANNOT_SWAP = ['EACCES', 'EPERM', 'EROFS', 'EBUSY'];
const LOCK_RETRY_MS = 50;

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? '';

async function statIfPresent(file: string): Promise<Stats | undefined> {
  try {
    return await stat(file);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** Where symbolic links lead. Unlike `realpath`, it needs no file at the end. */
async function followLinks(file: string): Promise<string> {
  const folder = await realpath(dirname(file));
  const target = await readlink(file).catch(() => undefined);
  if (target === undefined) return file;
  return followLinks(isAbsolute(target) ? target : folder + sep + target);
}

/**
 * The start of the paths of a file's lock and temporary files. It is a hash, since the file's name may be as long as
 * is allowed.
 */
async function hiddenStem(file: string): Promise<string> {
  const hash = createHash('sha256').update(basename(file)).digest('hex').slice(0, 16);
  return join(await realpath(dirname(file)), `.petri-${hash}`);
}

/** Removes what a command that was killed in the middle of a write has left. */
async function removeTemporaries(stem: string): Promise<void> {
  for (const name of await readdir(dirname(stem))) {
    if (name.startsWith(`${basename(stem)}-`)) await rm(join(dirname(stem), name));
  }
}

/** Writes a new file beside the old one, then renames it, so that the name never holds half of either. */
async function swapIn(file: string, data: Uint8Array, old?: Stats): Promise<void> {
  const stem = await hiddenStem(file);
  // A folder may take new files and yet not let them be listed or removed.
  await removeTemporaries(stem).catch(() => {});
  const temporary = `${stem}-${randomUUID()}`;
  const handle = await open(temporary, 'wx', old?.mode);
  try {
    if (old) {
      await handle.chown(old.uid, old.gid);
      await handle.chmod(old.mode);
    }
    await handle.writeFile(data);
    await handle.sync();
    await handle.close();
    await rename(temporary, file);
  } catch (error) {
    await handle.close();
    await rm(temporary, { force: true });
    throw error;
  }
}

/** The file grows first, so that a full disk stops the write before any old byte has changed. */
async function overwrite(file: string, data: Uint8Array, old: Stats): Promise<void> {
  const handle = await open(file, 'r+');
  try {
    await writeFile(file, data.subarray(old.size), { flag: 'a' }).catch(async (error: unknown) => {
      await handle.truncate(old.size);
      throw error;
    });
    await handle.writeFile(data.subarray(0, old.size));
    await handle.truncate(data.length);
  } finally {
    await handle.close();
  }
}

/** Puts off Ctrl-C and its like until the work is done. A command with a handler of its own is left to that. */
async function uninterrupted(work: () => Promise<void>): Promise<void> {
  let received: NodeJS.Signals | undefined;
  const remember = (signal: NodeJS.Signals) => (received = signal);
  for (const signal of STOP_SIGNALS) process.on(signal, remember);
  try {
    await work();
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, remember);
    if (received && process.listenerCount(received) === 0) process.kill(process.pid, received);
  }
}

/** Throws if the file could not be written. It opens nothing, since closing a pipe would end its reader's input. */
export async function checkWritable(file: string): Promise<void> {
  const old = await statIfPresent(file);
  if (old?.isDirectory()) throw new UsageError('This is a folder, not a file.');
  await access(old ? file : dirname(await followLinks(file)), constants.W_OK);
}

/** Writes a file whole or not at all, and keeps its links, owner and permissions. Pipes and devices are written to. */
export async function replaceFile(file: string, contents: string | Uint8Array): Promise<void> {
  await checkWritable(file);
  const data = typeof contents === 'string' ? Buffer.from(contents) : contents;
  const old = await statIfPresent(file);
  if (old && !old.isFile()) return writeFile(file, data);
  await uninterrupted(async () => {
    // A new file would leave the other hard links with the old contents.
    if (old && old.nlink > 1) return overwrite(file, data, old);
    try {
      await swapIn(await followLinks(file), data, old);
    } catch (error) {
      if (!old || !CANNOT_SWAP.includes(codeOf(error))) throw error;
      await overwrite(file, data, old);
    }
  });
}

/** Waits until no other command has the file, and gives the function that lets it go. */
async function lockFile(file: string): Promise<() => Promise<void>> {
  const { lock } = await import('proper-lockfile');
  const stem = await hiddenStem(await followLinks(file));
  for (;;) {
    try {
      // The library would throw from a timer if a command that was suspended woke to find its lock taken.
      return await lock(stem, { realpath: false, onCompromised: () => {} });
    } catch (error) {
      if (CANNOT_SWAP.includes(codeOf(error))) return async () => {};
      if (codeOf(error) !== 'ELOCKED') throw error;
      await sleep(LOCK_RETRY_MS);
    }
  }
}

/** Lets the work read a file and replace it with no other command in between. */
export async function whileLocked<T>(file: string, work: () => Promise<T>): Promise<T> {
  // Node ignores this signal and reports the failed write, but the library would end the process on it.
  if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => {});
  const unlock = await lockFile(file);
  try {
    return await work();
  } finally {
    await unlock().catch(() => {});
  }
}
