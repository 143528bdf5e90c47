import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import type { Area, LoadedLanguage } from '../../../domain/text/languages.ts';
import { AppearanceProvider } from '../../../hooks/appearance.tsx';
import { fetchLanguage, needArea } from '../../../hooks/dictionaries.ts';
import { workOffline } from './offline.ts';
import './page.css';
import { useSettings, type Settings } from './settings.ts';

const chosenLanguage = ({ language }: Settings) => (language === 'browser' ? undefined : language);

function WithSettings({ first, children }: { first?: LoadedLanguage; children: ReactNode }) {
  const settings = useSettings();
  return (
    <AppearanceProvider theme={settings.theme} language={chosenLanguage(settings)} first={first}>
      {children}
    </AppearanceProvider>
  );
}

/** Renders a page into #root, with the user's theme and language. It waits for the words of its area. */
export async function mount(area: Area, page: ReactNode): Promise<void> {
  workOffline();
  await needArea(area);
  const first = await fetchLanguage(chosenLanguage(useSettings.getState()));
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <WithSettings first={first}>{page}</WithSettings>
    </StrictMode>,
  );
}
