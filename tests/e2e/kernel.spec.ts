import { expectGeneration, goToGeneration, openLife } from './support/life.ts';
import { expect, test } from './support/test.ts';

/** Runs the page, and gives the warnings of every thread that fell back to plain TypeScript. */
async function fallbackWarnings(page) {
  const lines = [];
  page.on('console', (line) => lines.push(line.text()));
  await openLife(page);
  await goToGeneration(page, '500');
  await expectGeneration(page, '500');
  return lines.filter((line) => line.includes('WebAssembly is blocked'));
}

test('the page runs the kernel under its own security policy', async ({ page }) => {
  expect(await fallbackWarnings(page)).toEqual([]);
});

test.describe('under a policy that forbids WebAssembly', () => {
  test.use({ expectedErrors: [/Content Security Policy/], serviceWorkers: 'block' });

  test('the page still runs, and says why it is slow', async ({ page }) => {
    await page.route('**/*', async (route) => {
      const response = await route.fetch();
      const headers = response.headers();
      const policy = headers['content-security-policy']?.replace("'wasm-unsafe-eval'", '') ?? '';
      await route.fulfill({ response, headers: { ...headers, 'content-security-policy': policy } });
    });
    expect(await fallbackWarnings(page)).not.toEqual([]);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });
});
