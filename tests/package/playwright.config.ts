import { defineConfig } from '@playwright/test';
import pageTests from '../e2e/playwright.config.ts';

// These run against an app outside the checkout, which has installed the packed tarball.
export default defineConfig({
  ...pageTests,
  outputDir: '../../dist/package-tests',
  timeout: 180_000,

  globalSetup: './support/pack.ts',
  webServer: undefined,
  // One worker for each, since it installs the app that its tests share.
  projects: ['19', '18'].map((react) => ({ name: `React ${react}`, workers: 1, use: { react } })),
});
