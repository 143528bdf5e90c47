// The stepping worker's slices against the SIMD kernel on one thread, in Chromium. Without a GPU they are about level.
import { chromium } from '@playwright/test';
import { chromiumPath } from '../e2e/support/chromium.ts';
import { openGpuPage, WEBGPU_FLAGS } from '../e2e/support/gpu.ts';
import { sized } from './timing.ts';

/** Headless Chromium may need more flags to reach a GPU, and crashes on them if there is none. */
const FLAGS = [...WEBGPU_FLAGS, ...(process.env.GPU_FLAGS?.split(' ') ?? [])];

const RUNS = sized(
  [
    'B3/S23:T16384,16384',
    'B3/S2-i34q:P16384,16384',
    'B2/S/C3:T8192,8192',
    'B36/S23:T4096,4096',
    'B3/S23:T2048,2048',
  ],
  ['B3/S23:T64,64'],
);

export default async function gpuBench() {
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: FLAGS });
  try {
    for (const notation of RUNS) {
      const page = await browser.newPage();
      await openGpuPage(page, 'http://localhost/gpu');
      const run = { notation, generations: 1000 };
      const { processor, sliced } = await page.evaluate((run) => globalThis.gpu.race(run), run);
      const times = sliced.map((ms) => `${ms.toFixed(0)} ms (${(processor / ms).toFixed(1)}×)`);
      console.log(
        `${notation}: SIMD ${processor.toFixed(0)} ms; slices ${times.join(', ')}, the first with the trial`,
      );
      await page.close();
    }
  } finally {
    await browser.close();
  }
}
