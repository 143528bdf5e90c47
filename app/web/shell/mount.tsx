import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { fetchLanguage } from '../../../components/translations/index.ts';
import { AppearanceProvider } from '../../../components/ui/index.ts';
import type { Language } from '../../../domain/text/index.ts';
import { workOffline } from './offline.ts';
import './page.css';
import { chosenLanguage, useSettings } from './settings.ts';

function WithSettings({ first, children }: { first?: Language; children: ReactNode }) {
  const settings = useSettings();
  return (
    <AppearanceProvider theme={settings.theme} language={chosenLanguage(settings)} first={first}>
      {children}
    </AppearanceProvider>
  );
}

/** Renders a page into #root, with the user's theme and language. It waits for the dictionary. */
export async function mount(page: ReactNode): Promise<void> {
  workOffline();
  const first = await fetchLanguage(chosenLanguage(useSettings.getState()));
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <WithSettings first={first}>{page}</WithSettings>
    </StrictMode>,
  );
}
