import { defineConfig } from '@playwright/test';
import { chromiumPath } from './support/chromium.ts';

// PETRI_URL tests a page that is already being served, in place of the build in dist/.
const served = process.env.PETRI_URL;
const baseURL = served ?? 'http://127.0.0.1:4180';

export default defineConfig({
  testDir: '.',
  testMatch: '*.spec.ts',
  outputDir: '../../dist/e2e',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  retries: process.env.CI ? 2 : 0,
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
    : { command: 'npm run preview -- --host 127.0.0.1 --port 4180 --strictPort', url: baseURL },
});
