import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, picture, test as base } from './support/host.ts';
import { CHECKOUT, run } from './support/pack.ts';

const NAMES = ['Header', 'Embers', 'Game'];

const PAGE = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; width: 700px">
<div id="root"></div><script type="module" src="./main.jsx"></script>`;

const MAIN = `import 'petri-life/style.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
${NAMES.map((name) => `import { ${name} } from './${name}.tsx';`).join('\n')}
const Example = { ${NAMES.join()} }[location.search.slice(1)];
createRoot(document.getElementById('root')).render(<StrictMode><Example /></StrictMode>);`;

const test = base.extend({
  /** An app of the examples as the package ships them: its folder, and what its build printed. */
  examples: [
    async ({ host }, provide) => {
      const folder = join(host, 'shipped');
      mkdirSync(folder, { recursive: true });
      cpSync(join(host, 'node_modules/petri-life/public/examples'), folder, { recursive: true });
      writeFileSync(join(folder, 'index.html'), PAGE);
      writeFileSync(join(folder, 'main.jsx'), MAIN);
      const log = run('npx vite build shipped --base /shipped/ --outDir ../dist/shipped 2>&1', host);
      await provide({ folder, log });
    },
    { scope: 'worker', auto: true, timeout: 180_000 },
  ],
  visit: ({ page, production }, provide) => provide((name) => page.goto(`${production}/shipped/?${name}`)),
});

/** The share of a canvas's pixels that has each alpha. */
const alphasOf = (canvas) =>
  canvas.evaluate((element) => {
    const copy = new OffscreenCanvas(element.width, element.height).getContext('2d');
    copy.drawImage(element, 0, 0);
    const { data } = copy.getImageData(0, 0, element.width, element.height);
    const shares = Array(256).fill(0);
    for (let i = 3; i < data.length; i += 4) shares[data[i]] += 4 / data.length;
    return shares;
  });

test('each example is under forty lines, has sound types, and builds with no word of “use client”', ({
  examples: { folder, log },
}) => {
  const files = NAMES.map((name) => `${name}.tsx`);
  for (const file of files)
    expect(readFileSync(join(folder, file), 'utf8').split('\n').length).toBeLessThan(40);
  const compilerOptions = { module: 'preserve', target: 'es2022', jsx: 'react-jsx', strict: true };
  writeFileSync(join(folder, 'types.json'), JSON.stringify({ files, compilerOptions }));
  expect(run(`npx tsc --noEmit -p "${join(folder, 'types.json')}"`, CHECKOUT)).toBe('');
  expect(log).toContain('built in');
  expect(log).not.toContain('use client');
});

test('the header is filled with translucent cells that move, and is no tab stop', async ({ page, visit }) => {
  await visit('Header');
  const [header, canvas] = [page.getByRole('banner'), page.locator('canvas')];
  for (const width of [700, 1100]) {
    await page.evaluate((pixels) => (document.body.style.width = `${pixels}px`), width);
    await expect.poll(() => canvas.evaluate((element) => element.width / devicePixelRatio)).toBe(width);
    expect(await canvas.boundingBox()).toEqual(await header.boundingBox());
    await expect.poll(async () => (await alphasOf(canvas))[38]).toBeGreaterThan(0.01);
    const alphas = await alphasOf(canvas);
    expect(alphas[0]).toBeGreaterThan(0.5);
    expect(alphas.findLastIndex((share) => share > 0)).toBeLessThan(80);
    await expect.poll(async () => (await alphasOf(canvas))[0]).not.toBe(alphas[0]);
  }
  await page.keyboard.press('Tab');
  await expect(canvas).not.toBeFocused();
});

test('the host’s own buttons drive a board in its own colours', async ({ page, visit }) => {
  await visit('Embers');
  const pixelsOf = async (colour) => (await picture(page.getByRole('application'), colour)).pixels;
  const press = (name) => page.getByRole('button', { name }).click();
  const [newborn, fourGenerationsOld] = [
    [255, 243, 191],
    [255, 146, 43],
  ];
  await expect.poll(() => pixelsOf(newborn)).toBeGreaterThan(1000);
  expect(await pixelsOf(fourGenerationsOld)).toBe(0);
  await press('clear');
  await expect.poll(() => pixelsOf(newborn)).toBe(0);
  await press('undo');
  await expect.poll(() => pixelsOf(newborn)).toBeGreaterThan(1000);
  for (const generation of [1, 2, 3]) {
    await press('step');
    await expect(page.getByText(`Generation ${generation}`)).toBeVisible();
  }
  await expect.poll(() => pixelsOf(fourGenerationsOld)).toBeGreaterThan(0);
});

test('the game keeps its locked cells, turns a sixth down, and is won by the R-pentomino', async ({
  page,
  visit,
}) => {
  await visit('Game');
  const [canvas, result] = [page.getByRole('application'), page.getByRole('status')];
  await expect(result).toContainText('settles at generation 0');
  const { width, height } = await canvas.boundingBox();
  const click = (x, y) => canvas.click({ position: { x: width / 2 + 28 * (x - 1), y: height / 2 + 28 * y } });
  await click(1, 0);
  await expect(page.getByText('Those cells are locked.')).toBeVisible();
  await click(1, -1);
  await click(0, 1);
  await expect(result).toHaveText('It settles at generation 1103. You win!');
  await click(2, 1);
  // Had that cell been added, taking another away and putting it back would not win again.
  await click(0, 1);
  await expect(result).toContainText('Try for more');
  await click(0, 1);
  await expect(result).toContainText('You win!');
  await page.getByRole('button', { name: 'start again' }).click();
  await expect(result).toContainText('settles at generation 0');
});
