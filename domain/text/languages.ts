import { ENGLISH, type Language } from './message.ts';

/** A language of the interface. */
export type LanguageCode = 'en' | 'es' | 'ru';

export const LANGUAGE_NAMES: Readonly<Record<LanguageCode, string>> = {
  en: 'English',
  es: 'Español',
  ru: 'Русский',
};

const DICTIONARIES = {
  es: () => import('./translations/es.ts'),
  ru: () => import('./translations/ru.ts'),
};

/** The first of a browser's language tags that we speak. */
export const bestLanguage = (tags: readonly string[]): LanguageCode =>
  tags
    .map((tag) => tag.split('-')[0]!.toLowerCase())
    .find((code): code is LanguageCode => Object.hasOwn(LANGUAGE_NAMES, code)) ?? 'en';

export async function loadLanguage(code: LanguageCode): Promise<Language> {
  return code === 'en' ? ENGLISH : { code, translations: (await DICTIONARIES[code]()).default };
}
