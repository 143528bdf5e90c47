export { fetchLanguage, LANGUAGE_NAMES, type LanguageCode } from './languages.ts';
export { addLearnDictionaries } from './learn.ts';
