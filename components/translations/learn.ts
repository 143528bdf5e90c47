import { addDictionaries } from './languages.ts';

/** Adds the sentences of /learn to every language. No other page needs them. */
export const addLearnDictionaries = (): void =>
  addDictionaries({ es: () => import('./es/learn/index.ts'), ru: () => import('./ru/learn/index.ts') });
