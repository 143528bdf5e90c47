import { fetchLanguage, type LanguageCode } from '../../../components/translations/index.ts';
import { ENGLISH, type Language } from '../../../domain/text/index.ts';
import { useSettings } from './settings.ts';

export interface FirstLanguage {
  readonly first?: Language;
  readonly wholeWanted?: Promise<void>;
}

export const wholeDictionary = async (chosen?: LanguageCode): Promise<FirstLanguage> => ({
  first: await fetchLanguage(chosen),
});

/** The Life page's first screen needs a small part. The rest comes at the user's first move, or when a sentence is missed. */
export async function firstScreenDictionary(chosen?: LanguageCode): Promise<FirstLanguage> {
  let onMissing = () => {};
  const wholeWanted = new Promise<void>((resolve) => {
    onMissing = () => resolve();
  });
  for (const type of ['pointermove', 'pointerdown', 'keydown']) {
    addEventListener(type, onMissing, { once: true, capture: true });
  }
  useSettings.subscribe(onMissing);
  const part = await fetchLanguage(chosen, ['firstScreen']);
  return { first: part && part !== ENGLISH ? { ...part, onMissing } : part, wholeWanted };
}
