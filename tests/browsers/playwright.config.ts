import { defineConfig } from '@playwright/test';
import chromium from '../e2e/playwright.config.ts';

// Playwright only runs these tests. It cannot drive a stock Firefox or WebKit, so Selenium does.
export default defineConfig({
  ...chromium,
  testDir: '.',
  outputDir: '../../dist/browsers',
  timeout: 300_000,
  expect: { timeout: 30_000 },

  use: { baseURL: chromium.use.baseURL },
});
