import { ENGLISH, type Language, type Message } from './message.ts';

/** A language of the interface. */
export type LanguageCode = 'en' | 'es' | 'ru';

export const LANGUAGE_NAMES: Readonly<Record<LanguageCode, string>> = {
  en: 'English',
  es: 'Español',
  ru: 'Русский',
};

/** Each area is a download of its own. A sentence stands in exactly one, under its English text. */
const DICTIONARIES = {
  /** A lone board, and the frame of every page. */
  common: {
    es: () => import('./translations/common/es.ts'),
    ru: () => import('./translations/common/ru.ts'),
  },
  /** What else the Life page shows at once: controls, tools and stats. */
  workbench: {
    es: () => import('./translations/workbench/es.ts'),
    ru: () => import('./translations/workbench/ru.ts'),
  },
  /** The Life page’s dialogs. */
  dialogs: {
    es: () => import('./translations/dialogs/es.ts'),
    ru: () => import('./translations/dialogs/ru.ts'),
  },
  /** The catalogue, saved patterns and “How it works”. */
  library: {
    es: () => import('./translations/library/es.ts'),
    ru: () => import('./translations/library/ru.ts'),
  },
  /** The arena page. */
  arena: {
    es: () => import('./translations/arena/es.ts'),
    ru: () => import('./translations/arena/ru.ts'),
  },
  /** Errors, notices and explanations. They can turn up anywhere, so they are fetched when the first one does. */
  messages: {
    es: () => import('./translations/messages/es.ts'),
    ru: () => import('./translations/messages/ru.ts'),
  },
};

export type Area = keyof typeof DICTIONARIES;

export interface LoadedLanguage extends Language {
  /** The areas that were asked for. English needs none. */
  readonly areas?: readonly Area[];
}

/** The first of a browser's language tags that we speak. */
export const bestLanguage = (tags: readonly string[]): LanguageCode =>
  tags
    .map((tag) => tag.split('-')[0]!.toLowerCase())
    .find((code): code is LanguageCode => Object.hasOwn(LANGUAGE_NAMES, code)) ?? 'en';

/** It fails only without the common area. Any other that cannot be fetched stays in English. */
export async function loadLanguage(code: LanguageCode, areas: readonly Area[]): Promise<LoadedLanguage> {
  if (code === 'en') return ENGLISH;
  const dictionaries = await Promise.all([
    DICTIONARIES.common[code](),
    ...areas.map((area) => DICTIONARIES[area][code]().catch(() => undefined)),
  ]);
  return { code, areas, translations: Object.assign({}, ...dictionaries.map((module) => module?.default)) };
}

/** Whether a sentence, or one inside it, has to wait for the dictionary of messages. */
export const awaitsMessages = ({ template, values = {} }: Message, language: LoadedLanguage): boolean =>
  language.areas?.includes('messages') === false &&
  (!Object.hasOwn(language.translations, template) ||
    Object.values(values).some((value) => typeof value === 'object' && awaitsMessages(value, language)));
