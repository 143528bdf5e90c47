import { strToU8, zipSync } from 'fflate';
import { chooseFile, dialog, openFile, paste } from './support/files.ts';
import { button, chooseFromMenu, figure, goToGeneration, openLife } from './support/life.ts';
import { expect, expectAccessible, test } from './support/test.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const DRIP =
  '@RULE Drip\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n010001\n100002\n120002\n';
const DROP = 'x = 1, y = 1, rule = Drip\nA!\n';

test('a pattern waits for its rule, which is then kept, and the board survives a reload without it', async ({
  page,
}) => {
  await openLife(page);
  await openFile(page, 'drop.rle', DROP);
  const asking = dialog(page, 'This pattern needs a rule file');
  await expect(asking).toContainText('Drip.rule');
  await asking.getByRole('textbox').fill(DRIP.replace('120002', '120003'));
  await button(page, 'Add the rule').click();
  await expect(asking).toContainText('Line 8');
  await expectAccessible(page);
  await chooseFile(page, () => button(page, 'Choose a rule file…').click(), 'Drip.rule', DRIP);
  await expect(figure(page, 'Population')).toHaveText('1');
  await goToGeneration(page, '5');
  await expect(figure(page, 'Population')).toHaveText('6');

  await chooseFromMenu(page, 'My rules…');
  await expect(button(page, 'Use Drip')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Delete Drip').click();
  await button(page, 'Delete for good').click();
  await expect(button(page, 'Delete Drip')).toBeHidden();
  await page.reload();
  await expect(figure(page, 'Population')).toHaveText('6');
});

test('a kept rule is in the rule menu, and its name works there and in a link', async ({ page }) => {
  await openLife(page, '#rle=o!');
  await openFile(page, 'Drip.rule', DRIP);
  await button(page, /Drip/).click();
  const menu = page.getByRole('combobox', { name: 'Named rules' });
  await menu.selectOption('B3/S23');
  await expect(menu.locator('optgroup[label="My rules"] option')).toHaveText(['Drip']);
  await page.getByRole('textbox', { name: 'Rule string' }).fill('drip:T9,9');
  await button(page, 'Apply').click();
  await expect(menu).toHaveValue('Drip');
  await page.keyboard.press('Escape');
  await openLife(page, '#rle=A.A!&rule=Drip&generation=2');
  await expect(figure(page, 'Population')).toHaveText('6');
});

test('a zip offers its patterns, and its rule serves a later paste', async ({ page }) => {
  await openLife(page);
  const files = { 'Drip.rule': DRIP, 'one.rle': DROP, 'two.rle': DROP.replace('A!', 'A.A!') };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
  await openFile(page, 'drops.zip', Buffer.from(zip));
  await button(page, /^two\.rle/).click();
  await expect(figure(page, 'Population')).toHaveText('2');
  await page.reload();
  await expect(figure(page, 'Population')).toHaveText('2');
  await paste(page, 'x = 5, y = 1, rule = Drip:T9,9\nA.A.A!');
  await expect(figure(page, 'Population')).toHaveText('3');
});
