import { defineConfig } from '@playwright/test';
import pageTests from '../e2e/playwright.config.ts';

// These run against an app outside the checkout, which has installed the packed tarball.
export default defineConfig({
  ...pageTests,
  outputDir: '../../dist/package-tests',
  timeout: 180_000,
  workers: 1,
  globalSetup: './support/pack.ts',
  webServer: undefined,
  projects: ['19', '18'].map((react) => ({ name: `React ${react}`, use: { react } })),
});
