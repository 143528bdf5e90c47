import { ENGLISH, type Language } from '../../domain/text/index.ts';

/** A language of the interface. */
export type LanguageCode = 'en' | 'es' | 'ru';

export const LANGUAGE_NAMES: Readonly<Record<LanguageCode, string>> = {
  en: 'English',
  es: 'Español',
  ru: 'Русский',
};

/** A dictionary has a file for each subject, in which a sentence stands under its English text. */
type Dictionaries = Record<'es' | 'ru', () => Promise<{ default: Record<string, Record<string, string>> }>>;

const dictionaries: Dictionaries[] = [{ es: () => import('./es.ts'), ru: () => import('./ru.ts') }];

/** For a page with many sentences of its own. It must come before a language is fetched. */
export const addDictionaries = (added: Dictionaries): void => void dictionaries.push(added);

/** The first of a browser's language tags that we speak. */
const bestLanguage = (tags: readonly string[]): LanguageCode =>
  tags
    .map((tag) => tag.split('-')[0]!.toLowerCase())
    .find((code): code is LanguageCode => Object.hasOwn(LANGUAGE_NAMES, code)) ?? 'en';

/** The chosen language, or else the browser's. Undefined if its dictionary cannot be fetched. */
export async function fetchLanguage(chosen?: LanguageCode): Promise<Language | undefined> {
  const code = bestLanguage(chosen ? [String(chosen)] : navigator.languages);
  if (code === 'en') return ENGLISH;
  const fetched = await Promise.all(dictionaries.map((each) => each[code]())).catch(() => undefined);
  const subjects = fetched?.flatMap((dictionary) => Object.values(dictionary.default));
  return subjects && { code, translations: Object.assign({}, ...subjects) };
}
