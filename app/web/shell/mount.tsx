import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { AppearanceProvider } from '../../../hooks/appearance.tsx';
import { workOffline } from './offline.ts';
import './page.css';
import { useSettings } from './settings.ts';

function WithSettings({ children }: { children: ReactNode }) {
  const { theme, language } = useSettings();
  return (
    <AppearanceProvider theme={theme} language={language === 'browser' ? undefined : language}>
      {children}
    </AppearanceProvider>
  );
}

/** Renders a page into #root, with the user's theme and language. */
export function mount(page: ReactNode): void {
  workOffline();
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <WithSettings>{page}</WithSettings>
    </StrictMode>,
  );
}
