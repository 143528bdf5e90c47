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
  children?: ReactNode;
}

/** What is left out comes from the provider above, or else from the browser. */
export function AppearanceProvider({ theme, language, first = ENGLISH, children }: ProviderProps) {
  const outer = useContext(AppearanceContext);
  const inherited = language ? undefined : outer?.language;
  const inherits = inherited !== undefined;
  const [loaded, setLoaded] = useState(first);
  useEffect(() => {
    if (inherits) return;
    let wanted = true;
    void fetchLanguage(language).then((fetched) => {
      if (wanted && fetched) setLoaded(fetched);
    });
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
