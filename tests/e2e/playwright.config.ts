import { defineConfig } from '@playwright/test';
import { chromiumPath } from './support/chromium.ts';

// PETRI_URL tests a page that is already being served, in place of the build in dist/.
const served = process.env.PETRI_URL;
const port = process.env.PETRI_PORT ?? '4180';
const baseURL = served ?? `http://127.0.0.1:${port}`;

export default defineConfig({
  testDir: '.',
  testMatch: '*.spec.ts',
  outputDir: '../../dist/e2e',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: '100%',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL,
    locale: 'en-GB',
    viewport: { width: 1280, height: 800 },
    // Tests of offline use turn this back on; elsewhere it would only slow each fresh profile down.
    serviceWorkers: 'block',
    launchOptions: { executablePath: chromiumPath() },
  },
  webServer: served
    ? undefined
    : {
        command: `npm run preview -- --host 127.0.0.1 --port ${port} --strictPort`,
        url: baseURL,
        // Killed outright, Vite leaves its lock on the checkout, and the next suite's server may refuse to start.
        gracefulShutdown: { signal: 'SIGINT', timeout: 10_000 },
      },
});
