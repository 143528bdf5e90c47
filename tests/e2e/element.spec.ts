import { gzipSync } from 'node:zlib';
import { test as base, expect } from '@playwright/test';
import { population } from '../../domain/world/world.ts';
import { serveOtherSite } from './support/other-site.ts';
import { CEILINGS } from '../support/ceilings.ts';

const GLIDER = 'bo$2bo$3o!';

const test = base.extend({
  /** Opens a page on another origin, which has this body and the script tag. */
  visit: async ({ page, baseURL }, run) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    const files = {};
    const site = await serveOtherSite(files);
    await run(async (body, { others = {}, headers = {} } = {}) => {
      const script = `<script type="module" src="${baseURL}/petri-board.js?any=query"></script>`;
      Object.assign(files, others, { '/': [`<!doctype html>${script}${body}`, headers] });
      await page.goto(site.url);
    });
    site.close();
    expect(faults).toEqual([]);
  },
});

const boardOf = (page, index = 0) => page.locator('petri-board').nth(index);
const generationOf = (board) => board.evaluate((element) => Number(element.getWorld().generation));
const populationOf = async (board) =>
  Number(population(await board.evaluate((element) => element.getWorld())));

test('one tag plays from another origin, in a worker, and fetches its lazy parts', async ({
  page,
  visit,
}) => {
  await visit(`<petri-board pattern="${GLIDER}" autoplay language="es"></petri-board>`);
  await expect.poll(() => generationOf(boardOf(page))).toBeGreaterThan(4);
  expect(page.workers()).toHaveLength(1);
  await page.getByRole('button', { name: 'Pausa' }).hover();
  await expect(page.getByRole('tooltip')).toContainText('Pausa');
});

test('a board is on show within the element’s ceiling of gzipped JavaScript, its styles included', async ({
  page,
  visit,
}) => {
  const scripts = [];
  page.on('response', (response) => /\.js(\?|$)/.test(response.url()) && scripts.push(response.body()));
  await visit(`<petri-board pattern="${GLIDER}"></petri-board>`);
  await expect(page.getByRole('button', { name: 'Start' })).toBeVisible();
  const bytes = (await Promise.all(scripts)).reduce((sum, code) => sum + gzipSync(code).length, 0);
  console.log(`The element: ${(bytes / 1000).toFixed(1)} kB in ${scripts.length} scripts`);
  expect(scripts.length).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(CEILINGS.element);
});

test('the pattern may be its text, however a blog has laid it out', async ({ page, visit }) => {
  await visit(`
    <style>petri-board { height: 120px }</style>
    <petri-board>${GLIDER}</petri-board>
    <petri-board>
      <pre>
        .O
        ..O
        OOO
      </pre>
    </petri-board>
    <petri-board><p>#N Glider<br>x = 3, y = 3<br>\n${GLIDER}</p></petri-board>`);
  for (const index of [0, 1, 2]) expect(await populationOf(boardOf(page, index))).toBe(5);
  await expect(page.getByText('#N Glider')).toBeHidden();

  await boardOf(page).evaluate((element) => (element.textContent = '3o!'));
  await expect.poll(() => populationOf(boardOf(page))).toBe(3);
});

test('a board answers the moment that it comes into sight, or has taken in a change', async ({
  page,
  visit,
}) => {
  await visit('');
  const worlds = await page.evaluate(async (pattern) => {
    const board = Object.assign(document.createElement('petri-board'), { pattern });
    document.body.append(board);
    // Observers are told in the order of their making, so this one follows the board's own.
    await new Promise((inSight) => new IntersectionObserver(inSight).observe(board));
    const first = board.getWorld();
    board.pattern = '3o!';
    await Promise.resolve();
    return [first, board.getWorld()];
  }, GLIDER);
  expect(worlds.map(population)).toEqual([5n, 3n]);
});

test('a command waits for the file that src names', async ({ page, visit }) => {
  await visit('', { others: { '/r.rle.gz': gzipSync('x = 3, y = 3\nb2o$2o$bo!') } });
  await page.evaluate(() => {
    const board = document.body.appendChild(document.createElement('petri-board'));
    board.src = '/r.rle.gz';
    board.goTo(1103);
  });
  await expect.poll(() => populationOf(boardOf(page))).toBe(116);
});

test('a failed fetch or a bad attribute shows its message in place, as text, until it is put right', async ({
  page,
  visit,
  baseURL,
}) => {
  await visit(`
    <style>petri-board { height: 180px }</style>
    <petri-board src="/missing.rle"></petri-board>
    <petri-board src="${baseURL}/icon.svg"></petri-board>
    <petri-board pattern="${GLIDER}" width="<b>wide</b>"></petri-board>
    <petri-board pattern="${GLIDER}" speed="quick"></petri-board>`);
  await expect(boardOf(page, 0)).toContainText(
    '“/missing.rle” could not be fetched: the server answered 404.',
  );
  await expect(boardOf(page, 1)).toContainText('CORS');
  await expect(boardOf(page, 2)).toContainText('“width” must be a number, not “<b>wide</b>”.');
  await expect(boardOf(page, 3)).toContainText('not “quick”');
  expect(await populationOf(boardOf(page, 2))).toBe(5);

  await boardOf(page, 2).evaluate((element) => element.removeAttribute('width'));
  await expect(boardOf(page, 2)).not.toContainText('must be a number');
});

test('a long error can be read to its end on a small board', async ({ page, visit, baseURL }) => {
  await visit(`<petri-board style="width: 200px" src="${baseURL}/icon.svg"></petri-board>`);
  const message = boardOf(page).getByRole('alert');
  await expect(message).toContainText('CORS');
  const frame = await boardOf(page).boundingBox();
  expect((await message.boundingBox()).y).toBeGreaterThanOrEqual(frame.y);
  await boardOf(page).hover();
  await page.mouse.wheel(0, 1000);
  const bottomOf = ({ y, height }) => y + height;
  await expect.poll(async () => bottomOf(await message.boundingBox())).toBeLessThanOrEqual(bottomOf(frame));
});

test('callbacks are events, and attributes and properties are live', async ({ page, visit }) => {
  await visit(`<petri-board fate></petri-board>
    <script>
      const board = document.querySelector('petri-board');
      board.pattern = '3o!';
      window.heard = [];
      const summaries = {
        generation: (world) => world.generation,
        change: (world) => world.topology.kind,
        fate: (fate) => fate.verdict.period,
        error: (problem) => problem.message,
      };
      for (const [name, summary] of Object.entries(summaries)) {
        board.addEventListener(name, ({ detail }) => heard.push(name + ' ' + summary(detail)));
      }
    </script>`);
  const expectHeard = (...events) => expect.poll(() => page.evaluate('heard')).toEqual(events);
  await expectHeard('generation 0', 'fate 2');
  await page.evaluate('heard = []; board.step()');
  await expectHeard('generation 1');
  await page.evaluate('heard = []; board.theme = "blue"');
  await expectHeard('error “theme” must be one of system, light, dark, not “blue”.');

  await page.evaluate('board.setAttribute("theme", "dark"); board.setAttribute("controls", "false")');
  await expect(page.locator('[data-theme=dark]')).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);

  await page.evaluate('board.reset()');
  await expect.poll(() => generationOf(boardOf(page))).toBe(0);
  await page.getByRole('application').click({ position: { x: 20, y: 20 } });
  await expect.poll(() => page.evaluate('heard')).toContain('change plane');
});

test('the host’s variables colour it, its styles stay out, and a strict policy is no obstacle', async ({
  page,
  visit,
}) => {
  const css = 'petri-board { --petri-ink: rgb(200, 0, 0) } button { display: none !important }';
  await visit(`<link rel="stylesheet" href="/site.css"><petri-board pattern="${GLIDER}"></petri-board>`, {
    others: { '/site.css': css },
    headers: { 'Content-Security-Policy': "default-src 'self'; script-src http://127.0.0.1:*" },
  });
  const start = page.getByRole('button', { name: 'Start' });
  await expect(start).toHaveCSS('color', 'rgb(200, 0, 0)');
  await start.click();
  await expect.poll(() => generationOf(boardOf(page))).toBeGreaterThan(4);
  expect(page.workers()).toHaveLength(0);
});

test('a board that is moved to another window keeps its styles and its run', async ({ page, visit }) => {
  await visit(`<petri-board pattern="${GLIDER}" autoplay></petri-board>`);
  await expect.poll(() => generationOf(boardOf(page))).toBeGreaterThan(4);
  const opening = page.waitForEvent('popup');
  const reached = await boardOf(page).evaluate((element) => {
    open('').document.body.append(element);
    return Number(element.getWorld().generation);
  });
  const other = await opening;
  await expect(boardOf(other)).toHaveCSS('aspect-ratio', '3 / 2');
  await expect.poll(() => generationOf(boardOf(other))).toBeGreaterThan(reached + 4);
  await other.getByRole('button', { name: 'Pause' }).click();
  await boardOf(other).evaluate((element) => (element.style.width = '300px'));
  await expect(other.getByRole('application')).toHaveJSProperty('width', 300);
});

test('of fifty boards, only those in sight are made, and one that is moved keeps its run', async ({
  page,
  visit,
}) => {
  await visit(`<petri-board pattern="${GLIDER}" autoplay></petri-board>`.repeat(50));
  await expect(page.getByRole('application')).toHaveCount(2);
  const height = await page.evaluate('document.body.scrollHeight');

  const last = boardOf(page, 49);
  await last.scrollIntoViewIfNeeded();
  await expect(page.getByRole('application')).toHaveCount(4);
  await expect.poll(() => generationOf(last)).toBeGreaterThan(4);
  expect(await page.evaluate('document.body.scrollHeight')).toBe(height);

  const resting = await generationOf(boardOf(page));
  const reached = await generationOf(last);
  await last.evaluate((element) => document.body.append(element));
  expect(await generationOf(last)).toBeGreaterThanOrEqual(reached);
  await expect.poll(() => generationOf(last)).toBeGreaterThan(reached + 4);
  expect(await generationOf(boardOf(page))).toBe(resting);

  await page.evaluate('document.body.replaceChildren()');
  await expect.poll(() => page.workers()).toHaveLength(0);
});

test('a page hears clicks on cells, locks some and turns edits down', async ({ page, visit }) => {
  await visit(`<petri-board pattern="3o!" width="9" locked="3 4 2 1; 0 0" cellclick></petri-board>`);
  const board = boardOf(page);
  await expect(board.getByRole('application')).toBeVisible();
  await board.evaluate((element) => {
    window.clicks = [];
    element.addEventListener('cellclick', ({ detail }) => clicks.push(Object.values(detail).join()));
    element.addEventListener('beforechange', (event) => window.isClosed && event.preventDefault());
  });
  const placeOf = async (x, y) => {
    const { left, top } = await board.evaluate((element, cell) => element.cellToPixel(cell), {
      x: x + 0.5,
      y: y + 0.5,
    });
    return { position: { x: left, y: top } };
  };
  const populationAfterClick = async (x, y) => (await board.click(await placeOf(x, y)), populationOf(board));
  expect([await populationAfterClick(0, 0), await populationAfterClick(5, 4)]).toEqual([3, 2]);
  await page.evaluate(() => (window.isClosed = true));
  expect(await populationAfterClick(1, 1)).toBe(2);
  // Neither a click off the board nor a drag is a click on a cell.
  await board.click(await placeOf(-2, 1));
  await board.hover(await placeOf(1, 2));
  await page.mouse.down();
  await board.hover(await placeOf(3, 2));
  await page.mouse.up();
  expect(await page.evaluate(() => clicks)).toEqual(['0,0,0', '5,4,1', '1,1,0']);
  await page.evaluate(() => (window.isClosed = false));
  await board.evaluate((element) => element.clear());
  expect(await populationOf(board)).toBe(2);
});

for (const [cells, attributes] of Object.entries({
  'large squares': 'cellsize="20"',
  'small squares': 'cellsize="4"',
  hexagons: 'cellsize="20" rule="B2/S34H"',
})) {
  test(`a background of ${cells} covers its box in translucent colours that follow the page’s`, async ({
    page,
    visit,
  }) => {
    await visit(`
      <style>
        html { --brand: rgb(255 0 0 / 0.6); --petri-board: rgb(0 0 0 / 0.2) }
        html.blue { --brand: rgb(0 0 255 / 0.6) }
      </style>
      <div style="width: 900px; height: 60px">
        <petri-board ${attributes} seed="1" density="0.3" editable="false" controls="false" gridlines="false"
          palette='{ "states": { "1": "var(--brand)" } }'></petri-board>
      </div>`);
    const canvas = page.getByRole('img', { name: 'Game of Life board' });
    expect(await canvas.boundingBox()).toMatchObject({ width: 900, height: 60 });
    /** The two commonest colours, and the highest alpha. */
    const look = () =>
      canvas.evaluate((element) => {
        const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
        const counts = new Map();
        let highest = 0;
        for (let i = 0; i < data.length; i += 4) {
          const colour = data
            .slice(i, i + 4)
            .map((channel) => Math.round(channel / 25.5))
            .join();
          counts.set(colour, (counts.get(colour) ?? 0) + 1);
          highest = Math.max(highest, Math.round(data[i + 3] / 25.5));
        }
        const [ground, cell] = [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
        return { ground, cell, highest };
      });
    await expect.poll(look).toEqual({ ground: '0,0,0,2', cell: '9,0,0,7', highest: 7 });
    await page.evaluate(() => document.documentElement.classList.add('blue'));
    await expect.poll(look).toEqual({ ground: '0,0,0,2', cell: '0,0,9,7', highest: 7 });
  });
}
