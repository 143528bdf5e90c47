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

/** The longest task on the page's main thread during `act`, in milliseconds of CPU time, which load affects little. */
export async function longestTask(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await act();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mainThreads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
  const tasks = traceEvents.filter(
    (event) => event.name === 'RunTask' && mainThreads.includes(threadOf(event)),
  );
  if (tasks.length === 0) throw new Error('The trace holds no task of the page.');
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
}

/** Holds back the timers of half a second or more that are set from now on, until the page calls `releaseTimers`. */
export const holdSlowTimers = (page) =>
  page.evaluate(() => {
    const setTimeout = window.setTimeout.bind(window);
    const clearTimeout = window.clearTimeout.bind(window);
    const held = new Map();
    let lastId = 0;
    window.setTimeout = (run, delay = 0) => {
      if (delay < 500) return setTimeout(run, delay);
      held.set(--lastId, () => setTimeout(run, delay));
      return lastId;
    };
    window.clearTimeout = (id) => held.delete(id) || clearTimeout(id);
    window.releaseTimers = () => {
      Object.assign(window, { setTimeout, clearTimeout });
      for (const start of held.values()) start();
    };
  });

/** Serves the built site, and gives each scene a fresh page in headless Chromium. */
export async function inPages(scenes) {
  const server = process.env.PETRI_URL
    ? null
    : await preview({
        logLevel: 'silent',
        preview: { host: '127.0.0.1', port: Number(process.env.PETRI_PORT ?? 4181) },
      });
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
