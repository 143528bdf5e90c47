import { create } from 'zustand';
import { readHaul, writeHaul, type Haul } from '../../../domain/search/index.ts';
import { excerpt, msg, Refusal, refuse, unwrap, type Message } from '../../../domain/text/index.ts';
import type { SearchState } from '../../../hooks/store/index.ts';
import { download } from '../../../components/ui/index.ts';
import { createAlertSlot, type Alert } from '../shell/alerts.ts';
import { requestPersistence } from '../shell/storage.ts';

const MOST_MIB = 128;

export interface Overlap {
  readonly file: File;
  readonly imported: Haul;
  readonly stored: Haul;
}

/** An import that shares some of its soups with the search, about which the user is being asked. */
export const useOverlap = create<Overlap | null>(() => null);

export const downloadHaul = (haul: Haul): void =>
  download(`petri-search-${haul.rule}-${haul.symmetry}`, 'json', writeHaul(haul));

export const exportSearch = async (save: SearchState['save']): Promise<void> => downloadHaul(await save());

async function haulIn(file: File): Promise<Haul> {
  if (file.size > MOST_MIB * 2 ** 20)
    refuse(msg('A search can be imported up to {limit} MiB.', { limit: MOST_MIB }));
  const text = await file.text().catch(() => refuse(msg('The browser could not read this file.')));
  return unwrap(readHaul(text));
}

const setFileAlert = createAlertSlot();

export function alertAbout(tone: Alert['tone'], file: File, cause: Message): void {
  setFileAlert({ tone, text: msg('{file}: {cause}', { file: excerpt(file.name), cause }) });
}

const addedInWords = (count: number) =>
  count > 0
    ? msg('Added {count} {count|soup|soups} to the search.', { count })
    : msg('The search already holds all these soups, so nothing was added.');

/** Imports a file, or the `haul` that came of it. The user is told what it added, or why it could not. */
export async function importSearch(
  file: File,
  importHaul: SearchState['importHaul'],
  { haul, replacing }: { haul?: Haul; replacing?: boolean } = {},
): Promise<void> {
  setFileAlert();
  useOverlap.setState(null, true);
  try {
    const imported = haul ?? (await haulIn(file));
    const result = await importHaul(imported, replacing);
    if ('overlaps' in result) return useOverlap.setState({ file, imported, stored: result.overlaps }, true);
    alertAbout('info', file, addedInWords(result.added));
    void requestPersistence();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    alertAbout('error', file, error.problem.text);
  }
}
