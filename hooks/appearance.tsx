import { createContext, useCallback, useContext, useEffect, useMemo, useState, type ReactNode } from 'react';
import { awaitsMessages, type LanguageCode, type LoadedLanguage } from '../domain/text/languages.ts';
import { ENGLISH, render, type Message, type MessageValues } from '../domain/text/message.ts';
import { followLanguage, needArea } from './dictionaries.ts';

/** `system` follows the reader's light or dark preference. */
export type Theme = 'system' | 'light' | 'dark';

export interface AppearanceProps {
  /** Live. By default it follows the system. */
  theme?: Theme;
  /** Live. By default it follows the browser. Only the language in use is downloaded. */
  language?: LanguageCode;
}

interface ProviderProps extends AppearanceProps {
  /** The language of the first render. By default it is English, which matches what a server sent. */
  first?: LoadedLanguage;
  children?: ReactNode;
}

const AppearanceContext = createContext<{ theme: Theme; language: LoadedLanguage } | null>(null);

/** What is left out comes from the provider above, or else from the browser. */
export function AppearanceProvider({ theme, language, first = ENGLISH, children }: ProviderProps) {
  const outer = useContext(AppearanceContext);
  const inherited = language ? undefined : outer?.language;
  const inherits = inherited !== undefined;
  const [loaded, setLoaded] = useState(first);
  useEffect(() => (inherits ? undefined : followLanguage(language, setLoaded)), [language, inherits]);

  const chosenTheme = theme ?? outer?.theme ?? 'system';
  const appearance = useMemo(
    () => ({ theme: chosenTheme, language: inherited ?? loaded }),
    [chosenTheme, inherited, loaded],
  );
  return <AppearanceContext.Provider value={appearance}>{children}</AppearanceContext.Provider>;
}

export const useTheme = (): Theme => useContext(AppearanceContext)?.theme ?? 'system';

export const useLanguage = (): LoadedLanguage => useContext(AppearanceContext)?.language ?? ENGLISH;

export type Translate = (text: string | Message, values?: MessageValues) => string;

/** `t('Generation {generation}', { generation })`, or `t(message)` for a sentence from the domain. */
export function useTranslate(): Translate {
  const language = useLanguage();
  return useCallback(
    (text, values) => {
      const message = typeof text === 'string' ? { template: text, values } : text;
      if (!awaitsMessages(message, language)) return render(message, language);
      // Its arrival renders the caller again.
      void needArea('messages');
      return '…';
    },
    [language],
  );
}
