import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { chromiumPath } from '../e2e/support/chromium.ts';

export const watchFrames = (page, milliseconds) =>
  page.evaluate(async (milliseconds) => {
    const longTasks = [];
    new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: 'longtask' });
    const began = performance.now();
    let frames = 0;
    for (; performance.now() - began < milliseconds; frames++) await new Promise(requestAnimationFrame);
    return { perSecond: (frames * 1000) / (performance.now() - began), longTasks: longTasks.length };
  }, milliseconds);

/** Serves the built site, and gives each scene a fresh page in headless Chromium. */
export async function inPages(scenes) {
  const server = process.env.PETRI_URL
    ? null
    : await preview({ logLevel: 'silent', preview: { host: '127.0.0.1', port: 4181 } });
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  try {
    for (const scene of scenes) {
      const baseURL = process.env.PETRI_URL ?? server.resolvedUrls.local[0];
      const page = await browser.newPage({
        baseURL,
        locale: 'en-GB',
        viewport: { width: 1280, height: 800 },
        serviceWorkers: 'block',
      });
      await scene(page);
      await page.close();
    }
  } finally {
    await browser.close();
    await server?.close();
  }
}
