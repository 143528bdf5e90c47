import { useContext, useEffect, useMemo, useState, type ReactNode } from 'react';
import { ENGLISH, type Language } from '../../domain/text/index.ts';
import { AppearanceContext, type Theme } from '../../hooks/react/index.ts';
import { fetchLanguage, type LanguageCode } from '../translations/languages.ts';

export interface AppearanceProps {
  /** Live. By default it follows the system. */
  theme?: Theme;
  /** Live. By default it follows the browser. Only the language in use is downloaded. */
  language?: LanguageCode;
}

interface ProviderProps extends AppearanceProps {
  /** The language of the first render. By default it is English, which matches what a server sent. */
  first?: Language;
  /** For a `first` that is only a part of its dictionary: settles when the whole is wanted. */
  wholeWanted?: Promise<void>;
  children?: ReactNode;
}

/** What is left out comes from the provider above, or else from the browser. */
export function AppearanceProvider({
  theme,
  language,
  first = ENGLISH,
  wholeWanted,
  children,
}: ProviderProps) {
  const outer = useContext(AppearanceContext);
  const inherited = language ? undefined : outer?.language;
  const inherits = inherited !== undefined;
  const [loaded, setLoaded] = useState(first);
  useEffect(() => {
    if (inherits) return;
    let wanted = true;
    const fetching = wholeWanted?.then(() => fetchLanguage(language)) ?? fetchLanguage(language);
    void fetching.then((fetched) => {
      // If it could not be fetched, English fills the gaps in what is there.
      if (wanted) setLoaded((had) => fetched ?? { code: had.code, translations: had.translations });
    });
    return () => {
      wanted = false;
    };
  }, [language, inherits, wholeWanted]);

  const chosenTheme = theme ?? outer?.theme ?? 'system';
  const appearance = useMemo(
    () => ({ theme: chosenTheme, language: inherited ?? loaded }),
    [chosenTheme, inherited, loaded],
  );
  return <AppearanceContext.Provider value={appearance}>{children}</AppearanceContext.Provider>;
}
