import { create } from 'zustand';
import { showDialog } from '../common/dialogs.ts';

/** A zip, or the files of a folder by their paths in it. */
export type Source = readonly (readonly [path: string, file: File])[];

interface Offer {
  readonly name: string;
  /** A dropped folder is listed only if the user goes on. */
  readonly files: () => Source | Promise<Source>;
}

/** The collection that the user is being asked to keep as a shelf. */
export const useOfferedShelf = create<Offer>(() => ({ name: '', files: () => [] }));

function offer(offered: Offer): void {
  useOfferedShelf.setState(offered);
  showDialog('shelf');
}

export const offerZip = (zip: File): void =>
  offer({ name: zip.name.replace(/\.zip$/i, ''), files: () => [['', zip]] });

/** The files that a folder picker gives. */
export function offerFolder(files: readonly File[]): void {
  const inFolder = (file: File) => [file.webkitRelativePath.replace(/^[^/]*\//, ''), file] as const;
  offer({ name: files[0]?.webkitRelativePath.split('/')[0] ?? '', files: () => files.map(inFolder) });
}

async function filesBelow(folder: FileSystemDirectoryEntry, path = ''): Promise<Source> {
  const reader = folder.createReader();
  // A reader gives a hundred entries at a time.
  const next = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const entries: FileSystemEntry[] = [];
  for (let batch = await next(); batch.length > 0; batch = await next()) entries.push(...batch);
  const found = entries.map(async (entry): Promise<Source> => {
    if (entry.isDirectory) return filesBelow(entry as FileSystemDirectoryEntry, `${path}${entry.name}/`);
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [[path + entry.name, file]];
  });
  return (await Promise.all(found)).flat();
}

/** Tells whether a folder was dropped. It must be called during the event. */
export function offerDroppedFolder({ items }: DataTransfer): boolean {
  const folder = Array.from(items ?? [], (item) => item.webkitGetAsEntry?.()).find(
    (entry) => entry?.isDirectory,
  );
  if (folder) offer({ name: folder.name, files: () => filesBelow(folder as FileSystemDirectoryEntry) });
  return Boolean(folder);
}
