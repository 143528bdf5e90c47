import { gzipSync } from 'node:zlib';
import {
  chooseFile,
  clipboardText,
  dialog,
  downloaded,
  DRAWN,
  expectCells,
  noise,
  openAndDraw,
  openFile,
  paste,
} from './support/files.ts';
import {
  board,
  button,
  chooseFromMenu,
  clickCell,
  dragCells,
  figure,
  openLife,
  rle,
  verdict,
} from './support/life.ts';
import { expect, expectAccessible, inEveryLook, test } from './support/test.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const GLIDER =
  '#N Glider\n#O Richard Guy\n#C <b>Small</b> and fast.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n';

test('a gzipped file opens by Ctrl+O with its name, author and comments, and Undo goes back', async ({
  page,
}) => {
  await openAndDraw(page);
  await chooseFile(page, () => page.keyboard.press('ControlOrMeta+o'), 'anything.bin', gzipSync(GLIDER));
  await expect(figure(page, 'Population')).toHaveText('5');
  await chooseFromMenu(page, 'About this pattern');
  await expect(dialog(page, 'About this pattern').locator('dd')).toHaveText([
    'Glider',
    'Richard Guy',
    '<b>Small</b> and fast.',
  ]);
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'About this pattern')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await expectCells(page, DRAWN);
});

test('a bad file is explained and leaves the board; LifeHistory opens with its trail', async ({ page }) => {
  await openAndDraw(page);
  await openFile(page, 'bad.rle', 'x = 3, y = 3\nbo$2b?$3o!');
  await expect(page.getByRole('alert')).toContainText('bad.rle was not opened. Line 2, column 6');
  await expectCells(page, DRAWN);
  await openFile(page, 'history.rle', 'x = 3, y = 2, rule = LifeHistory\n3A$3B!');
  await expect(page.getByRole('button', { name: /LifeHistory/ })).toBeVisible();
  await expect(figure(page, 'Population')).toHaveText('3');
});

test('a dropped file shows a target, and opens', async ({ page }) => {
  await openLife(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['OO\nOO'], 'My block.cells'));
    return data;
  });
  await page.dispatchEvent('header', 'dragenter', { dataTransfer });
  await expect(page.getByText('Drop the pattern to open it')).toBeVisible();
  await page.dispatchEvent('header', 'drop', { dataTransfer });
  await expect(page.getByText('Drop the pattern to open it')).toBeHidden();
  await expect(page.getByRole('main')).toContainText('My block');
  await expect(figure(page, 'Population')).toHaveText('4');
});

test('a file in JSON is known by what it holds, and not by its name', async ({ page }) => {
  await openLife(page);
  await openFile(page, 'glider.json', '[[0,1,0],[0,0,1],[1,1,1]]');
  await expect(figure(page, 'Population')).toHaveText('5');
  const patterns = [{ version: 1, savedAt: 1, name: 'Blinker', cells: '3o!' }];
  await openFile(page, 'patterns.txt', JSON.stringify({ format: 'petri-patterns', version: 1, patterns }));
  await expect(page.getByText('Imported 1 pattern.')).toBeVisible();
});

test('a slow read shows progress and can be cancelled', async ({ page }) => {
  await openAndDraw(page);
  // Holding the file back makes it slow on any machine.
  await page.evaluate(() => {
    File.prototype.arrayBuffer = function () {
      return new Promise((resolve) => (window.letGo = () => resolve(new Response(this).arrayBuffer())));
    };
  });
  await openFile(page, 'large.rle', noise(1000));
  await expect(page.getByRole('progressbar', { name: 'Reading large.rle…' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar', { name: /Reading/ })).toBeHidden();
  await page.evaluate(() => window.letGo());
  await clickCell(page, 20, 20);
  await expectCells(page, `${DRAWN} 20,20`);
});

test('a gun is built from two pasted parts', async ({ page }) => {
  await openLife(page);
  await paste(page, '2$12b2o$11bo3bo$2o8bo5bo$2o8bo3bob2o$10bo5bo$11bo3bo$12b2o!');
  await expect(figure(page, 'Population')).toHaveText('20');
  await paste(page, '4bo$2bobo$2o12b2o$2o12b2o$2o$2bobo$4bo!');
  await page.getByRole('textbox', { name: 'x', exact: true }).fill('20');
  await page.getByRole('textbox', { name: 'y', exact: true }).fill('0');
  await button(page, 'Place').click();
  await expect(figure(page, 'Population')).toHaveText('36');
  await expect(verdict(page)).toContainText(/A gun/);
});

test('a paste lands in the middle of an empty board', async ({ page }) => {
  await openLife(page);
  await button(page, 'Clear').click();
  await paste(page, 'OO\r\nOO\r\n');
  await expectCells(page, '19,19 20,19 19,20 20,20');
});

test('a selection is cut as RLE and pasted elsewhere; without one the board is copied', async ({ page }) => {
  await openAndDraw(page);
  await page.keyboard.press('ControlOrMeta+c');
  await expect.poll(() => clipboardText(page)).toBe('x = 40, y = 40, rule = B3/S23:T40,40\n5$5b2o2$9bo!\n');
  await button(page, 'Select').click();
  await dragCells(page, [5, 5], [6, 6]);
  await page.keyboard.press('ControlOrMeta+x');
  await expect.poll(() => clipboardText(page)).toBe('x = 2, y = 1, rule = B3/S23\n2o!\n');
  await expect(figure(page, 'Population')).toHaveText('1');
  await page.keyboard.press('ControlOrMeta+v');
  await button(page, 'Place').click();
  await expect(figure(page, 'Population')).toHaveText('3');
});

test('by keyboard alone, a typed mistake is pointed at and then mended', async ({ page }) => {
  await openLife(page);
  await button(page, 'Menu').press('Enter');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('menuitem').nth(1)).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('menuitem', { name: /^Paste or type/ })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'Pattern' })).toBeFocused();
  await page.keyboard.type('x = 3, y = 3\nbo$2b?$3o!');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('alert')).toContainText('Line 2, column 6');
  await page.keyboard.type('o');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(figure(page, 'Population')).toHaveText('5');
  await expect(button(page, 'Menu')).toBeFocused();
});

test('each format downloads, warns of what it loses, and opens again', async ({ page }) => {
  await openLife(page);
  await openFile(page, 'glider.rle', GLIDER.replace('B3/S23', 'B36/S23'));
  await expect(figure(page, 'Population')).toHaveText('5');
  const formats = { rle: 'rle', plaintext: 'cells', life106: 'lif', macrocell: 'mc', apgcode: 'apgcode' };
  const files = [];
  for (const [format, extension] of Object.entries(formats)) {
    await chooseFromMenu(page, 'Download…');
    await page.getByRole('combobox', { name: 'Format' }).selectOption(format);
    await expect(button(page, 'Download')).toBeEnabled();
    await expect(page.getByText(/cannot hold the rule/)).toHaveCount(/rle|macrocell/.test(format) ? 0 : 1);
    files.push(await downloaded(page, () => button(page, 'Download').click()));
    expect(files.at(-1).name).toBe(`Glider.${extension}`);
  }
  for (const { name, text } of files) {
    await button(page, 'Clear').click();
    await expect(figure(page, 'Population')).toHaveText('0');
    await openFile(page, name, text);
    await expect(figure(page, 'Population')).toHaveText('5');
  }
});

inEveryLook(() => {
  test('the file dialogs are accessible', async ({ page }) => {
    await openLife(page, rle('bo$2bo$3o!', 'B36/S23'));
    await board(page).press('.');
    await chooseFromMenu(page, 'Download…');
    await page.getByRole('combobox', { name: 'Format' }).selectOption('plaintext');
    await expect(page.getByText(/cannot hold/)).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Close').click();

    await chooseFromMenu(page, 'Paste or type a pattern…');
    await page.getByRole('textbox', { name: 'Pattern' }).fill('3o$?!');
    await button(page, 'Put on the board').click();
    await expect(page.getByRole('alert')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('textbox', { name: 'Pattern' }).fill(GLIDER);
    await button(page, 'Put on the board').click();

    await chooseFromMenu(page, 'About this pattern');
    await expect(dialog(page, 'About this pattern')).toContainText('Richard Guy');
    await expectAccessible(page);
  });
});
