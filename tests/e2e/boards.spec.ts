import { dialog, DRAWN, expectCells, openAndDraw, openFile, paste, showMyPatterns } from './support/files.ts';
import { board, button, chooseFromMenu, clickCell, figure, GOSPER_GUN, openLife } from './support/life.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const POST = `Two finds:
[code]#N Gun
x = 36, y = 9, rule = B3/S23
${GOSPER_GUN}[/code]
This one was mangled:
[code]x = 3, y = 1
o%o![/code]
[code]#N Replicator
x = 5, y = 5, rule = B36/S23
2b3o$bo2bo$o3bo$o2bo$3o![/code]`;

const openBoards = (page) => page.getByRole('navigation', { name: 'Open boards' });

test('a pasted post offers each of its patterns, and says what is wrong with a damaged one', async ({
  page,
}) => {
  await openLife(page);
  await paste(page, POST);
  const choice = dialog(page, 'Choose among 3 patterns');
  await expect(button(choice, 'Gun Life · 36 cells')).toBeFocused();
  await button(choice, /^Pattern 2/).click();
  await expect(choice).toContainText('Line 7, column 2');
  await expectAccessible(page);
  await button(choice, 'Replicator HighLife · 12 cells').click();
  await expect(figure(page, 'Population')).toHaveText('12');
  await expect(button(page, /HighLife/)).toBeVisible();
});

test('cells are copied to a second board, each board has its own undo, and both survive', async ({
  page,
}) => {
  await openAndDraw(page);
  await expect(openBoards(page)).toBeHidden();
  await page.keyboard.press('ControlOrMeta+c');
  await page.keyboard.press('m');
  await expect(button(page, 'Board 2')).toHaveAttribute('aria-current', 'true');
  await clickCell(page, 1, 1);
  await expectCells(page, '1,1');
  await page.keyboard.press('ControlOrMeta+v');
  await expect(button(page, 'Place')).toBeVisible();
  await board(page).press('Enter');
  await expect(figure(page, 'Population')).toHaveText('4');

  await page.keyboard.press('v');
  await expectCells(page, DRAWN);
  await page.keyboard.press('ControlOrMeta+z');
  await expectCells(page, '5,5 6,5');
  await expectAccessible(page);

  await page.reload();
  await expectCells(page, '5,5 6,5');
  await button(page, 'Board 2').click();
  await expect(figure(page, 'Population')).toHaveText('4');
  await button(page, 'Close “Board 2”').click();
  await expect(openBoards(page)).toBeHidden();
  await showMyPatterns(page);
  await expect(page.getByRole('group', { name: 'Earlier boards' }).getByRole('button')).toHaveCount(1);
  await button(page, 'Reopen').click();
  await expect(figure(page, 'Population')).toHaveText('4');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a file’s chosen pattern opens on a new board, beside the first', async ({ page }) => {
    await openLife(page);
    await chooseFromMenu(page, 'New board');
    await expect(openBoards(page)).toBeVisible();
    await openFile(page, 'post.txt', POST);
    await button(page, /^Gun/).tap();
    await expect(button(openBoards(page), 'Gun')).toHaveAttribute('aria-current', 'true');
    await button(page, 'Board 1').tap();
    await expect(button(page, 'Board 1')).toHaveAttribute('aria-current', 'true');
    await expect(openBoards(page).getByRole('listitem')).toHaveCount(2);
  });
});
