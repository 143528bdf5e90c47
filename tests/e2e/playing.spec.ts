import { readFileSync } from 'node:fs';
import {
  board,
  button,
  cellPosition,
  clickCell,
  expectGeneration,
  figure,
  goToGeneration,
  GOSPER_GUN,
  openLife,
  paintedCells,
  pointedCell,
  rle,
  setSpeed,
  verdict,
} from './support/life.ts';
import { expect, test } from './support/test.ts';

const generationOf = async (page) => BigInt(await figure(page, 'Generation').getAttribute('title'));
const picture = (page) => board(page).evaluate((canvas) => canvas.toDataURL());

test('it opens paused on a random 40×40 torus, and plays, pauses and resets', async ({ page }) => {
  await openLife(page);
  await expectGeneration(page, '0');
  await expect(button(page, 'Size and edges: Torus 40×40')).toBeVisible();
  const first = await paintedCells(page);
  await expect(figure(page, 'Population')).toHaveText(String(first.split(' ').length));

  await button(page, 'More details').click();
  await button(page, 'Start').click();
  await expect(figure(page, 'Measured speed')).toHaveText(/^\d+ gen\/s$/);
  await button(page, 'Pause').click();
  await expect(button(page, 'Resume')).toBeVisible();
  expect(await generationOf(page)).toBeGreaterThan(0n);
  expect(await paintedCells(page)).not.toBe(first);
  await button(page, 'Reset').click();
  expect(await paintedCells(page)).toBe(first);
});

test('the wheel zooms about the pointer, a drag pans once the game has begun, and Fit goes back', async ({
  page,
}) => {
  await openLife(page);
  await button(page, 'Step').click();
  await expectGeneration(page, '1');
  const [x, y] = await cellPosition(page, 10, 12);
  const fitted = await paintedCells(page);
  expect(await pointedCell(page, x, y)).toBe('10, 12');
  expect(await pointedCell(page, x + 60, y)).toBe('14, 12');

  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -300);
  await expect.poll(() => pointedCell(page, x + 60, y)).toBe('12, 12');
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 100, { steps: 3 });
  await page.mouse.up();
  expect(await pointedCell(page, x + 200, y + 100)).toBe('10, 12');
  await button(page, 'Fit').click();
  expect(await paintedCells(page)).toBe(fitted);
});

test('later generations are drawn on only after “Edit from here”', async ({ page }) => {
  await openLife(page);
  await button(page, 'Clear').click();
  for (const x of [4, 5, 6]) await clickCell(page, x, 5);
  await button(page, 'Step').click();
  await expectGeneration(page, '1');
  await clickCell(page, 9, 9);
  await expect(page.getByText('To draw on this generation')).toBeVisible();
  await button(page, 'Edit from here').click();
  await expectGeneration(page, '0');
  await clickCell(page, 9, 9);
  expect(await paintedCells(page)).toBe('5,4 5,5 5,6 9,9');
});

test('stepping back and dragging the timeline show the same cells as playing did', async ({ page }) => {
  await openLife(page, rle('b2o$2o$bo!', 'B3/S23:T40,40'));
  await goToGeneration(page, '20');
  await expectGeneration(page, '20');
  const twentieth = await paintedCells(page);
  await goToGeneration(page, '21');
  await expectGeneration(page, '21');
  await button(page, 'Step back').click();
  await expectGeneration(page, '20');
  expect(await paintedCells(page)).toBe(twentieth);

  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const { x, y, width, height } = await timeline.boundingBox();
  await page.mouse.move(x + width / 4, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 8 });
  await page.mouse.up();
  await expect.poll(() => generationOf(page)).toBeGreaterThan(45n);
  await timeline.fill('20');
  await expectGeneration(page, '20');
  expect(await paintedCells(page)).toBe(twentieth);
});

test('a gun on the torus is seen to grow on the plane, where it can jump to 2^40', async ({ page }) => {
  await openLife(page, rle(GOSPER_GUN, 'B3/S23:T40,40'));
  await button(page, 'More details').click();
  await expect(
    page.getByText('On an open plane this grows for ever: 5 cells every 30 generations'),
  ).toBeVisible();
  await button(page, 'Open on the plane').click();
  await expect(verdict(page)).toContainText('5 cells every 30 generations');
  await goToGeneration(page, '2^40');
  await expect(figure(page, 'Population')).toHaveText('183,251,938,004');
  await expect(figure(page, 'Grew')).toHaveText('1');
});

test('steps can keep doubling, and the view follows the pattern', async ({ page }) => {
  await openLife(page, rle('bo$2bo$3o!'));
  await expect(verdict(page)).toContainText('c/4');
  if ((await button(page, 'Follow the pattern').getAttribute('aria-pressed')) !== 'true')
    await button(page, 'Follow the pattern').click();
  await setSpeed(page, 'doubling');
  await button(page, 'Start').click();
  await expect.poll(() => generationOf(page), { timeout: 60_000 }).toBeGreaterThan(100_000n);
  await button(page, 'Pause').click();
  const { x, y, width, height } = await board(page).boundingBox();
  const [column] = (await pointedCell(page, x + width / 2, y + height / 2)).split(',');
  expect(Math.abs(Number(BigInt(column) - (await generationOf(page)) / 4n))).toBeLessThan(10);
});

test('a far generation shows progress, and cancelling stays where it got to', async ({ page }) => {
  // Under Seeds the board never settles, so no machine gets there first.
  await openLife(page, rle('2o$3bo$obo2bo!', 'B2/S:T256,256'));
  await goToGeneration(page, '1e12');
  const progress = page.getByRole('progressbar', { name: 'Going to generation 1,000,000,000,000…' });
  // With a border of its own, the bar would lose the browser's look and the accent colour.
  await expect(progress).toHaveCSS('border-top-style', 'none');
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  expect(await generationOf(page)).toBeGreaterThan(0n);
});

test('playback stops at extinction, says so, and exports its populations', async ({ page }) => {
  await openLife(page, rle('6bo$2o$bo3b3o!'));
  await expect(verdict(page)).toContainText('Will die out at generation 130');
  await setSpeed(page, 'fastest');
  await button(page, 'Start').click();
  await expect(page.getByRole('status').filter({ hasText: /^Died out at generation 130$/ })).toBeVisible();
  await expectGeneration(page, '130');
  await expect(button(page, 'Resume')).toBeVisible();

  await expect(page.getByRole('img', { name: /Its peak is 40/ })).toBeVisible();
  await button(page, 'More details').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export as CSV').click()]);
  const lines = readFileSync(await file.path(), 'utf8')
    .trim()
    .split('\r\n');
  expect([lines.length, lines[1], lines.at(-1)]).toEqual([148, '0,7', '146,0']);
});

test('a census row marks its objects on the board', async ({ page }) => {
  await openLife(page, rle('2o4b3o$2o!'));
  const row = button(page, /^blinker.*×1$/i);
  await expect(row).toBeVisible();
  const plain = await picture(page);
  await row.click();
  await expect.poll(() => picture(page)).not.toBe(plain);
  await row.click();
  await expect.poll(() => picture(page)).toBe(plain);
});

test('a strobing rule is slowed until the user asks otherwise', async ({ page }) => {
  await openLife(page, rle('o!', 'B0/S:T40,40'));
  await expect(button(page, /B0\/S/)).toBeVisible();
  await setSpeed(page, '60');
  await button(page, 'Start').click();
  const warning = page.getByText('This rule flashes, so it is slowed down.');
  await expect(warning).toBeVisible();
  await button(page, 'Play at full speed').click();
  await expect(warning).toBeHidden();
  await expect(button(page, 'Pause')).toBeVisible();
});

const CRASHES = {
  throws: () =>
    void setTimeout(() => {
      throw new Error('crash');
    }),
  'dies without a word': () => self.close(),
};

for (const [how, crash] of Object.entries(CRASHES)) {
  test(`when a worker ${how}, the game goes on from the last good world`, async ({ page }) => {
    await openLife(page, rle(GOSPER_GUN));
    await expect(verdict(page)).toContainText('30 generations');
    await button(page, 'More details').click();
    await goToGeneration(page, '30');
    await expect(figure(page, 'Population')).toHaveText('41');
    const crashed = page.workers();
    expect(crashed).toHaveLength(2);
    await Promise.all(
      crashed.map((worker) =>
        Promise.all([worker.waitForEvent('close'), worker.evaluate(crash).catch(() => {})]),
      ),
    );
    await goToGeneration(page, '300');
    await expect(figure(page, 'Population')).toHaveText('86');
    await expect(figure(page, 'Births')).toHaveText(/\d/);
  });
}
