import { randomUUID } from 'node:crypto';
import { constants, type Stats } from 'node:fs';
import { access, open, readlink, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, sep, isAbsolute } from 'node:path';
import { UsageError } from './output.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** The folder takes no new file, the owner cannot be kept, or the file is a mount point. */
const CANNOT_SWAP = ['EACCES', 'EPERM', 'EROFS', 'EBUSY'];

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

/** Writes a new file beside the old one, then renames it, so that the name never holds half of either. */
async function swapIn(file: string, data: Uint8Array, old?: Stats): Promise<void> {
  const temporary = join(await realpath(dirname(file)), `.petri-${randomUUID()}`);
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
