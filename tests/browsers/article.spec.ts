import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { serveArticle } from '../e2e/support/article.ts';
import { ENGINE_NAMES } from './support/engines.ts';
import { expect, test } from './support/test.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Brings a board into sight, and gives the words on it once it has moved. */
function wordsOncePlaying(index) {
  const board = document.querySelectorAll('petri-board')[index];
  board.scrollIntoView();
  return board.shadowRoot && board.getWorld().generation > 0 ? board.shadowRoot.textContent : '';
}

/** A desktop browser's window cannot be as narrow as a phone, but a frame can. */
function frameAtWidth(width) {
  const frame = Object.assign(document.createElement('iframe'), { src: '/', width, height: 740 });
  document.body.replaceChildren(frame);
  return new Promise((loaded) => (frame.onload = () => loaded(frame)));
}

for (const engine of ENGINE_NAMES) {
  test(`${engine}: the article’s boards play from another origin, at desktop and phone widths`, async ({
    openBrowser,
    baseURL,
  }) => {
    const site = await serveArticle(baseURL);
    const { driver } = await openBrowser(engine);
    await driver.get(site.url);
    for (const width of [undefined, 360]) {
      if (width) await driver.switchTo().frame(await driver.executeScript(frameAtWidth, width));
      for (const [index, mark] of ['Block', 'A glider', 'The gun'].entries()) {
        await expect.poll(() => driver.executeScript(wordsOncePlaying, index)).toContain(mark);
      }
      expect(await driver.executeScript('return document.documentElement.scrollWidth')).toBeLessThanOrEqual(
        width ?? 1280,
      );
      const violations = await driver.executeScript(
        `${AXE}; return axe.run().then(({ violations }) => violations.map(({ id }) => id))`,
      );
      expect(violations).toEqual([]);
    }
    site.close();
  });
}
