import { createContext, useCallback, useContext } from 'react';
import { ENGLISH, render, type Language, type Message, type MessageValues } from '../../domain/text/index.ts';

/** `system` follows the reader's light or dark preference. */
export type Theme = 'system' | 'light' | 'dark';

export const AppearanceContext = createContext<{ theme: Theme; language: Language } | null>(null);

export const useTheme = (): Theme => useContext(AppearanceContext)?.theme ?? 'system';

export const useLanguage = (): Language => useContext(AppearanceContext)?.language ?? ENGLISH;

export type Translate = (text: string | Message, values?: MessageValues) => string;

/** `t('Generation {generation}', { generation })`, or `t(message)` for a sentence from the domain. */
export function useTranslate(): Translate {
  const language = useLanguage();
  return useCallback(
    (text, values) => render(typeof text === 'string' ? { template: text, values } : text, language),
    [language],
  );
}

/** Writes a number in full up to so many digits, and beyond that like 1.235E45, so that it keeps to its place. */
export function useFigure(maxDigits = 15): (value: bigint | number) => string {
  const { code } = useLanguage();
  return (value) =>
    value.toLocaleString(
      code,
      value < 10 ** maxDigits ? undefined : { notation: 'scientific', maximumFractionDigits: 3 },
    );
}
