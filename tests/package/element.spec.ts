import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectMoving, test } from './support/host.ts';
import { run } from './support/pack.ts';

test('petri-life/element defines the tag through a bundler, with its styles', async ({
  page,
  host,
  production,
}) => {
  mkdirSync(join(host, 'element'), { recursive: true });
  writeFileSync(
    join(host, 'element/index.html'),
    `<!doctype html><link rel="icon" href="data:,">
    <script type="module">import 'petri-life/element';</script>
    <petri-board pattern="glider" autoplay loop="8" style="width: 300px"></petri-board>`,
  );
  run('npx vite build element --base /element/ --outDir ../dist/element', host);
  await page.goto(`${production}/element/`);
  await expectMoving(page.getByRole('application'));
  expect(await page.getByRole('application').boundingBox()).toMatchObject({ width: 300, height: 200 });
  expect(page.workers()).toHaveLength(1);

  await page.locator('petri-board').evaluate((board) => {
    document.body.style.width = '700px';
    board.style = 'height: 120px; margin: 0 50px';
  });
  expect(await page.getByRole('application').boundingBox()).toMatchObject({ width: 600, height: 120 });
});

test('a server can import petri-life/element', ({ host }) => {
  writeFileSync(join(host, 'element.js'), `import 'petri-life/element'; console.log('imported');`);
  expect(run('node element.js', host).trim()).toBe('imported');
});
