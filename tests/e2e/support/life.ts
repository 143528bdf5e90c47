import { expect } from '@playwright/test';

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const board = (page) => page.getByRole('application');

/** A value in the stats, such as Population. They must be open. */
export const figure = (page, name) =>
  page.locator('dt', { hasText: new RegExp(`^${name}$`) }).locator('+ dd');
export const verdict = (page) => page.getByRole('status', { name: 'Verdict' });
export const expectGeneration = (page, text) => expect(button(page, `Generation ${text}`)).toBeVisible();

/** Until the page has put its first board in place, a notice covers the canvas, and input would be lost. */
export async function expectOpened(page) {
  const isUncovered = (canvas) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === canvas;
  };
  await expect.poll(() => board(page).evaluate(isUncovered)).toBe(true);
}

export async function openLife(page, fragment = '') {
  await page.goto(`/${fragment}`);
  await expectOpened(page);
}

/**
 * The middle of a fitted 40×40 board on its canvas, and the side of a cell. A board makes way for the controls over it,
 * so this looks for where the colour round it ends. On the plane it gives those of a board that nothing is in the way of.
 */
const boardPlace = (page) =>
  board(page).evaluate(async (canvas) => {
    // A new control is measured in one frame, and the board that has made way is painted in the next.
    await new Promise((painted) =>
      requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(painted))),
    );
    const { width, height, clientWidth, clientHeight } = canvas;
    const pixels = new Uint32Array(canvas.getContext('2d').getImageData(0, 0, width, height).data.buffer);
    function spanOf(length, pixelAt) {
      const inside = Array.from({ length }, (_, i) => pixelAt(i) !== pixels[0]);
      const [first, end] = [inside.indexOf(true), inside.lastIndexOf(true) + 1];
      return [(first + end) / 2, end - first].map((size) => (size * clientWidth) / width);
    }
    const [x, across] = spanOf(width, (i) => pixels[(height >> 2) * width + i]);
    const [y, down] = spanOf(height, (i) => pixels[i * width + (width >> 1)]);
    if (across > 40 && Math.abs(across - down) < 4) return { x, y, scale: Math.round(across / 40) };
    const scale = Math.floor((Math.min(clientWidth, clientHeight) * 0.94) / 40);
    return { x: clientWidth / 2, y: clientHeight / 2, scale };
  });

/** Where a cell of a fitted 40×40 board is on the page. */
export async function cellPosition(page, x, y) {
  const place = await boardPlace(page);
  const box = await board(page).boundingBox();
  return [box.x + place.x + (x - 19.5) * place.scale, box.y + place.y + (y - 19.5) * place.scale];
}

/** The coordinates that the board shows once the mouse has gone to a place on the page. */
export async function pointedCell(page, x, y) {
  await page.mouse.move(x + 1, y);
  await page.mouse.move(x, y);
  // A move is delivered with the next frame.
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
  return page
    .locator('.petri-board')
    .getByText(/^-?\d+, -?\d+$/)
    .textContent();
}

export const clickCell = async (page, x, y) => page.mouse.click(...(await cellPosition(page, x, y)));

/** One jump of the mouse, which is the fastest stroke there is. */
export async function dragCells(page, from, to) {
  await page.mouse.move(...(await cellPosition(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await cellPosition(page, ...to)));
  await page.mouse.up();
}

/** The live cells of a fitted 40×40 board as `x,y` pairs in reading order, read from the canvas's own pixels. */
export const paintedCells = async (page) =>
  board(page).evaluate(
    (canvas, place) => {
      const { width, height, clientWidth } = canvas;
      const pixel = (middle, cell) =>
        Math.round(((middle + (cell - 19.5) * place.scale) * width) / clientWidth);
      const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
      const cells = [];
      for (let y = 0; y < 40; y++) {
        for (let x = 0; x < 40; x++) {
          const at = 4 * (pixel(place.y, y) * width + pixel(place.x, x));
          // Only cells are far from grey.
          if (data[at + 1] - data[at] > 60) cells.push(`${x},${y}`);
        }
      }
      return cells.join(' ');
    },
    await boardPlace(page),
  );

export async function goToGeneration(page, text) {
  await button(page, /^Generation \d/).click();
  await page.getByRole('textbox', { name: 'Go to generation' }).fill(text);
  await page.keyboard.press('Enter');
}

export async function chooseFromMenu(page, name, menu = 'Menu') {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name }).click();
}

export async function setBoard(page, { edges, width, height = width }) {
  await button(page, /^Size and edges/).click();
  if (edges) await page.getByRole('radio', { name: edges }).check();
  if (width) {
    await page.getByRole('textbox', { name: 'Width' }).fill(String(width));
    await page.getByRole('textbox', { name: 'Height' }).fill(String(height));
    await button(page, 'Resize').click();
  }
  await page.keyboard.press('Escape');
}

export const setSpeed = (page, name) =>
  page
    .getByRole('slider', { name: 'Speed' })
    .fill({ '60': '6', '10000': '10', fastest: '11', doubling: '12' }[name]);

/** A link to a pattern. */
export const rle = (body, rule = 'B3/S23') => `#rle=${body}&rule=${rule}`;

export const GOSPER_GUN =
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';
