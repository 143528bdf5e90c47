import { download } from '../../../components/ui/index.ts';
import { readHaul, writeHaul } from '../../../domain/search/index.ts';
import { excerpt, msg, Refusal, refuse, unwrap, type Message } from '../../../domain/text/index.ts';
import type { SearchState } from '../../../hooks/store/index.ts';
import { createAlertSlot, type Alert } from '../shell/alerts.ts';

const MOST_MIB = 128;

export async function exportSearch(save: SearchState['save']): Promise<void> {
  const haul = await save();
  download(`petri-search-${haul.rule}-${haul.symmetry}`, 'json', writeHaul(haul));
}

async function merge(file: File, importHaul: SearchState['importHaul']): Promise<Message> {
  if (file.size > MOST_MIB * 2 ** 20)
    refuse(msg('A search can be imported up to {limit} MiB.', { limit: MOST_MIB }));
  const text = await file.text().catch(() => refuse(msg('The browser could not read this file.')));
  const count = await importHaul(unwrap(readHaul(text)));
  return count > 0
    ? msg('Added {count} {count|soup|soups} to the search.', { count })
    : msg('The search already holds all these soups, so nothing was added.');
}

const setFileAlert = createAlertSlot();

function alertAbout(tone: Alert['tone'], file: File, cause: Message) {
  setFileAlert({ tone, text: msg('{file}: {cause}', { file: excerpt(file.name), cause }) });
}

/** An import only adds. The user is told what it added, or why it could not. */
export async function importSearch(file: File, importHaul: SearchState['importHaul']): Promise<void> {
  try {
    alertAbout('info', file, await merge(file, importHaul));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    alertAbout('error', file, error.problem.text);
  }
}
