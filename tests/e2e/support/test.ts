import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

/** Every test also fails on a console error, a breach of the security policy or a request to another origin. */
export const test = base.extend({
  /** Patterns of the console errors that a test provokes on purpose. */
  expectedErrors: [[], { option: true }],
  page: async ({ page, baseURL, expectedErrors }, run) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && !url.startsWith(baseURL)) faults.push(`request to ${url}`);
    });
    // Playwright starts to catch file choosers some time after the first listener, which a key press can outrun.
    page.on('filechooser', () => {});
    await run(page);
    expect(faults.filter((fault) => !expectedErrors.some((pattern) => pattern.test(fault)))).toEqual([]);
  },
});

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

/** Declares the same tests at both sizes and in both themes. */
export function inEveryLook(declare) {
  for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    for (const colorScheme of ['light', 'dark']) {
      test.describe(`${size}, ${colorScheme}`, () => {
        test.use({ ...device, colorScheme, contextOptions: { reducedMotion: 'reduce' } });
        declare({ phone: size === 'phone' });
      });
    }
  }
}

export async function expectAccessible(page) {
  // Text that is still fading in has too little contrast.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
  });
  // Legacy mode saves opening a blank page for each check, and differs only for frames from other origins.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}
