import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { fetchLanguage } from '../../../components/translations/index.ts';
import { AppearanceProvider } from '../../../components/ui/index.ts';
import '../shell/page.css';
import { EmbedPage } from './EmbedPage.tsx';

// Not `mount`, which reads the user's settings: a frame in someone else's page touches no storage.
void fetchLanguage().then((first) =>
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <AppearanceProvider first={first}>
        <EmbedPage />
      </AppearanceProvider>
    </StrictMode>,
  ),
);
