import { gzipSync } from 'node:zlib';
import { button, openLife } from './support/life.ts';
import { expect, test } from './support/test.ts';
import { CEILINGS } from '../support/ceilings.ts';

for (const [locale, step, generation, verdict, ending] of [
  ['en-GB', 'Step', 'Generation', 'Verdict', /generation/i],
  ['es-ES', 'Paso', 'Generación', 'Veredicto', /generaci/i],
  ['ru-RU', 'Шаг', 'Поколение', 'Вердикт', /поколени/i],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('the Life page’s first load, with both workers, is within its ceiling', async ({ page }) => {
      const scripts = new Set();
      page.context().on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
      await openLife(page);

      await button(page, step).click();
      await expect(button(page, `${generation} 1`)).toBeVisible();
      await expect(page.getByRole('status', { name: verdict })).toContainText(ending);
      expect(page.workers()).toHaveLength(2);

      let bytes = 0;
      // Imports are followed too, because the browser does not report all that a worker fetches.
      for (const url of scripts) {
        const code = await (await page.request.get(url)).text();
        for (const [, path] of code.matchAll(/(?:from|import)"(\.\/[^"]+)"/g))
          scripts.add(new URL(path, url).href);
        bytes += gzipSync(code).length;
      }
      for (const worker of page.workers()) expect(scripts).toContain(worker.url());
      console.log(`First load in ${locale}: ${(bytes / 1000).toFixed(1)} kB in ${scripts.size} scripts`);
      expect(bytes).toBeLessThanOrEqual(CEILINGS.lifePage + (locale === 'en-GB' ? 0 : CEILINGS.language));
    });
  });
}

test('every page has a policy, and only the embedded board may be framed', async ({ request }) => {
  for (const path of ['/', '/arena', '/arena.html', '/learn', '/find', '/search', '/embed']) {
    const policy = (await request.get(path)).headers()['content-security-policy'];
    expect(policy).toContain("script-src 'self' 'wasm-unsafe-eval';");
    expect(policy.includes("frame-ancestors 'none'"), path).toBe(path !== '/embed');
  }
});
