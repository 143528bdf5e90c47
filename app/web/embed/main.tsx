import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../shell/page.css';
import { EmbedPage } from './EmbedPage.tsx';

// Not `mount`, which reads the user's settings: a frame in someone else's page touches no storage.
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <EmbedPage />
  </StrictMode>,
);
