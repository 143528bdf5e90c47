import { ENGLISH, type Language } from '../../domain/text/index.ts';

/** A language of the interface. */
export type LanguageCode = 'en' | 'es' | 'ru';

export const LANGUAGE_NAMES: Readonly<Record<LanguageCode, string>> = {
  en: 'English',
  es: 'Español',
  ru: 'Русский',
};

/** Each part of a dictionary is a download of its own. A sentence stands in it under its English text. */
const DICTIONARIES = {
  es: { firstScreen: () => import('./es-first-screen.ts'), rest: () => import('./es.ts') },
  ru: { firstScreen: () => import('./ru-first-screen.ts'), rest: () => import('./ru.ts') },
};

type Part = keyof typeof DICTIONARIES.es;

/** The first of a browser's language tags that we speak. */
const bestLanguage = (tags: readonly string[]): LanguageCode =>
  tags
    .map((tag) => tag.split('-')[0]!.toLowerCase())
    .find((code): code is LanguageCode => Object.hasOwn(LANGUAGE_NAMES, code)) ?? 'en';

/** The chosen language, or else the browser's. Undefined if its dictionary cannot be fetched. */
export async function fetchLanguage(
  chosen?: LanguageCode,
  parts: readonly Part[] = ['firstScreen', 'rest'],
): Promise<Language | undefined> {
  const code = bestLanguage(chosen ? [String(chosen)] : navigator.languages);
  if (code === 'en') return ENGLISH;
  const fetched = await Promise.all(parts.map((part) => DICTIONARIES[code][part]())).catch(() => undefined);
  return fetched && { code, translations: Object.assign({}, ...fetched.map((part) => part.default)) };
}
