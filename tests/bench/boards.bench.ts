// Twenty boards from the built library on one page, in headless Chromium, which draws without a GPU.
import { chromium } from '@playwright/test';
import { resolve } from 'node:path';
import { build, preview } from 'vite';
import { chromiumPath } from '../e2e/support/chromium.ts';
import { median, sized } from './timing.ts';

const SECONDS = sized(5, 0.2);
const SMALL = { width: 40, speed: 60 };
const LARGE = { width: 512, speed: 'max' };
const SCENES = {
  '20 boards of 40² at 60 generations/s': Array(20).fill(SMALL),
  '16 of those, and 4 of 512² at full speed': [...Array(16).fill(SMALL), ...Array(4).fill(LARGE)],
};

/** Runs in the page. Gives its frames a second, and how many worlds a second each board showed. */
async function watch([all, seconds]) {
  const shown = all.map(() => 0);
  const style = { width: 240, float: 'left' };
  show(
    all.map((props, i) =>
      board({ ...props, style, rule: 'B34/S34', autoPlay: true, onGeneration: () => shown[i]++ }, i),
    ),
  );
  await new Promise((warm) => setTimeout(warm, seconds * 400));
  shown.fill(0);
  let frames = 0;
  for (const end = performance.now() + seconds * 1000; performance.now() < end; frames++) {
    await new Promise(requestAnimationFrame);
  }
  return { frames: frames / seconds, shown: shown.map((count) => count / seconds) };
}

export default async function () {
  const config = {
    configFile: false,
    logLevel: 'error',
    root: 'tests/package/host/stage',
    build: { outDir: resolve('dist/stage'), emptyOutDir: true },
    preview: { host: '127.0.0.1', port: Number(process.env.PETRI_PORT ?? 4182) },
  };
  await build(config);
  const server = await preview(config);
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  try {
    for (const [name, all] of Object.entries(SCENES)) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      await page.goto(server.resolvedUrls.local[0]);
      const { frames, shown } = await page.evaluate(watch, [all, SECONDS]);
      console.log(
        `${name}: ${frames} frames/s on ${page.workers().length} worker; ` +
          `updates/s of a board: median ${median(shown)}, least ${Math.min(...shown)}`,
      );
      await page.close();
    }
  } finally {
    await browser.close();
    await server.close();
  }
}
