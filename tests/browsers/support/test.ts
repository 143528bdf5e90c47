import { writeFile } from 'node:fs/promises';
import { test as base } from '@playwright/test';
import { launch } from './engines.ts';
import { pageOf } from './page.ts';

export { expect } from '@playwright/test';

export const test = base.extend({
  /** Opens a fresh profile of an engine, such as 'Firefox'. A failed test leaves a screenshot of each. */
  openBrowser: async ({ baseURL }, run, testInfo) => {
    const endings = [];
    let count = 0;
    await run(async (engine) => {
      const name = `${engine}-${++count}`;
      const home = testInfo.outputPath(name);
      const driver = await launch(engine, home, (ending) => endings.push(ending));
      endings.push(async () => {
        if (testInfo.status === testInfo.expectedStatus) return;
        await writeFile(testInfo.outputPath(`${name}.png`), await driver.takeScreenshot(), 'base64');
      });
      const page = pageOf(driver, baseURL);
      await page.resize(1280, 800);
      return page;
    });
    // A browser that has crashed must not keep the others running.
    for (const ending of endings.reverse()) await Promise.resolve().then(ending).catch(console.warn);
  },
});
