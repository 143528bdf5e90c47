import { createContext, useCallback, useContext, useEffect, useMemo, useState, type ReactNode } from 'react';
import { bestLanguage, loadLanguage, type LanguageCode } from '../domain/text/languages.ts';
import { ENGLISH, render, type Language, type Message, type MessageValues } from '../domain/text/message.ts';

/** `system` follows the reader's light or dark preference. */
export type Theme = 'system' | 'light' | 'dark';

export interface AppearanceProps {
  /** Live. By default it follows the system. */
  theme?: Theme;
  /** Live. By default it follows the browser. Only the language in use is downloaded. */
  language?: LanguageCode;
}

const AppearanceContext = createContext<{ theme: Theme; language: Language } | null>(null);

/** What is left out comes from the provider above, or else from the browser. */
export function AppearanceProvider({
  theme,
  language,
  children,
}: AppearanceProps & { children?: ReactNode }) {
  const outer = useContext(AppearanceContext);
  const inherited = language ? undefined : outer?.language;
  const inherits = inherited !== undefined;
  // The first render is always English, so that it matches what a server sent.
  const [loaded, setLoaded] = useState(ENGLISH);
  useEffect(() => {
    if (inherits) return;
    let wanted = true;
    loadLanguage(bestLanguage(language ? [String(language)] : navigator.languages)).then(
      (arrived) => wanted && setLoaded(arrived),
      // A dictionary that cannot be fetched leaves the present language in place.
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [language, inherits]);

  const chosenTheme = theme ?? outer?.theme ?? 'system';
  const appearance = useMemo(
    () => ({ theme: chosenTheme, language: inherited ?? loaded }),
    [chosenTheme, inherited, loaded],
  );
  return <AppearanceContext.Provider value={appearance}>{children}</AppearanceContext.Provider>;
}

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
