import {
  chooseFile,
  dialog,
  downloaded,
  DRAWN,
  expectCells,
  noise,
  openAndDraw,
  openFile,
  showMyPatterns,
} from './support/files.ts';
import {
  board,
  button,
  clickCell,
  figure,
  goToGeneration,
  openLife,
  paintedCells,
  setBoard,
  setSpeed,
} from './support/life.ts';
import { expect, expectAccessible, inEveryLook, test } from './support/test.ts';

async function saveAs(page, name) {
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
}

test('an edit survives an immediate reload, with no other board in between, and can still be undone', async ({
  page,
}) => {
  await openAndDraw(page);
  await page.addInitScript(() => {
    window.seen = new Set();
    const look = () => {
      const term = [...document.querySelectorAll('dt')].find((dt) => dt.textContent === 'Population');
      const { x, y } = term?.getBoundingClientRect() ?? { x: 0, y: 0 };
      if (term && document.elementFromPoint(x + 1, y + 1) === term)
        window.seen.add(term.nextElementSibling.textContent);
      requestAnimationFrame(look);
    };
    look();
  });
  await clickCell(page, 20, 20);
  await page.reload();
  await expectCells(page, `${DRAWN} 20,20`);
  await expect.poll(() => page.evaluate(() => [...window.seen])).toEqual(['4']);
  await button(page, 'Undo').click();
  await expectCells(page, DRAWN);
});

test('the generation, the view and the speed survive a reload', async ({ page }) => {
  await openLife(page);
  await setSpeed(page, '60');
  await goToGeneration(page, '25');
  await expect(figure(page, 'Generation')).toHaveText('25');
  await board(page).press('-');
  const cells = await paintedCells(page);
  await page.reload();
  await expect(figure(page, 'Generation')).toHaveText('25');
  await expectCells(page, cells);
  await expect(page.getByRole('slider', { name: 'Speed' })).toHaveValue('6');
});

// The smaller fits into local storage while the page closes; the larger can only go to the database.
for (const side of [1024, 6000]) {
  test(`an edit of a ${side}×${side} board survives an immediate reload`, async ({ page }) => {
    const population = async () =>
      Number((await figure(page, 'Population').textContent()).replace(/\D/g, ''));
    page.on('dialog', (question) => void question.accept());
    await openLife(page);
    await button(page, 'Clear').click();
    await setBoard(page, { width: side });
    await button(page, 'Random').click();
    await expect.poll(population).toBeGreaterThan(side ** 2 / 4);
    // Once the soup is stored, the code and the database for large boards are ready.
    const stored = () => page.evaluate(() => Object.values(localStorage).join());
    await expect.poll(stored).toContain(`"width":${side}`);
    const before = await population();
    for (const key of ['+', '+', '+', '+', '+', '+', 'Enter']) await board(page).press(key);
    await expect.poll(population, { intervals: [10] }).not.toBe(before);
    const edited = await population();
    await page.reload();
    await expect(page.getByText('Opening the board…')).toBeHidden();
    await expect.poll(population).toBe(edited);
  });
}

test('a large file is kept in the database, where a new tab finds it', async ({ page, context }) => {
  await openLife(page);
  await openFile(page, 'noise.rle', noise(1024));
  await expect(page.getByRole('main')).toContainText('noise');
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('keys');
  const other = await context.newPage();
  await openLife(other);
  await expect(figure(other, 'Population')).toHaveText(await figure(page, 'Population').textContent());
});

test('two tabs each keep their own board', async ({ page, context }) => {
  await openAndDraw(page);
  await page.reload();
  const other = await context.newPage();
  await openLife(other);
  await expectCells(other, DRAWN);
  await clickCell(other, 20, 20);
  await clickCell(page, 30, 30);
  await other.reload();
  await page.reload();
  await expectCells(other, `${DRAWN} 20,20`);
  await expectCells(page, `${DRAWN} 30,30`);
});

test('Undo after Back undoes the drawing’s own last stroke, and the drawing outlives a reload', async ({
  page,
}) => {
  await openAndDraw(page);
  await clickCell(page, 20, 20);
  await page.goto('/#pattern=pulsar');
  await expect(figure(page, 'Population')).toHaveText('48');
  await page.goBack();
  await expectCells(page, `${DRAWN} 20,20`);
  await button(page, 'Undo').click();
  await expectCells(page, DRAWN);
  await page.goForward();
  await expect(figure(page, 'Population')).toHaveText('48');
  await page.goBack();
  await expectCells(page, DRAWN);
  await page.reload();
  await expectCells(page, DRAWN);
});

test('a deleted pattern outlives a reload, and search finds it once it is restored', async ({ page }) => {
  await openAndDraw(page);
  await saveAs(page, 'Glider trio');
  await showMyPatterns(page);
  await button(page, /^Glider trio/).click();
  await button(page, 'Delete').click();
  await expect(page.getByText('Deleted “Glider trio”.')).toBeVisible();
  await page.reload();
  await showMyPatterns(page);
  await page.getByText('Deleted patterns: 1').click();
  await button(page, 'Restore “Glider trio”').click();
  await page.getByRole('searchbox', { name: 'Search patterns' }).fill('glider');
  await expect(page.getByRole('group', { name: 'My patterns' })).toContainText('Glider trio');
});

test('blocked storage gets a message, and the page still works', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
  await openAndDraw(page);
  await expect(page.getByRole('alert')).toContainText('blocking storage');
  await saveAs(page, 'Lost');
  await expect(dialog(page, 'Save to My patterns').getByRole('alert')).toContainText('blocking storage');
  await button(page, 'Save').click();
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Save to My patterns')).toBeHidden();
});

test('by keyboard alone, a pattern is saved, renamed, deleted, brought back and opened', async ({ page }) => {
  await openAndDraw(page);
  await saveAs(page, 'Three <cells>');
  await expect(page.getByText('Saved “Three <cells>”')).toBeVisible();
  await button(page, 'Random').press('Enter');
  await page.reload();
  await button(page, 'Library').press('Enter');
  await button(page, 'My patterns').press('Enter');
  await button(page, /^Three <cells>/).press('Enter');
  await button(page, 'Rename').press('Enter');
  await page.keyboard.type('Trio');
  await page.keyboard.press('Enter');
  await expect(button(page, /^Trio/)).toBeVisible();
  await button(page, 'Delete').press('Enter');
  await expect(button(page, /^Trio/)).toBeHidden();
  await expect(button(page, 'Bring it back')).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page, /^Trio/).press('Enter');
  await button(page, 'Open').press('Enter');
  await expectCells(page, DRAWN);
});

test('an export is imported into a fresh profile, and placed', async ({ page, browser }) => {
  await openAndDraw(page);
  await saveAs(page, 'Trio');
  await showMyPatterns(page);
  const { name, text } = await downloaded(page, () => button(page, 'Export all').click());

  const other = await (await browser.newContext()).newPage();
  await openLife(other);
  await button(other, 'Clear').click();
  await showMyPatterns(other);
  await chooseFile(other, () => button(other, 'Import…').click(), name, text);
  await button(other, /^Trio/).click();
  await button(other, 'Place').click();
  await other.getByRole('form', { name: 'Placing a pattern' }).getByRole('button', { name: 'Place' }).click();
  await expect(figure(other, 'Population')).toHaveText('3');
  await other.context().close();
});

inEveryLook(() => {
  test('saving and My patterns are accessible', async ({ page }) => {
    await openLife(page);
    await showMyPatterns(page);
    await button(page, 'Save this board…').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Soup');
    await expectAccessible(page);
    await button(page, 'Save').click();
    await button(page, /^Soup/).click();
    await expectAccessible(page);
  });
});

test('a drawing that a library pattern replaces is still one Undo away after a reload', async ({ page }) => {
  await openAndDraw(page);
  await button(page, 'Library').click();
  await button(page, /^Pulsar/)
    .first()
    .click();
  await button(page, 'Open').click();
  await expect(figure(page, 'Population')).toHaveText('48');
  await page.reload();
  await button(page, 'Undo').click();
  await expectCells(page, DRAWN);
});
