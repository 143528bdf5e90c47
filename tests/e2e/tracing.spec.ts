import { encode } from 'fast-png';
import { button, chooseFromMenu, figure, openLife } from './support/life.ts';
import { expect, expectAccessible, test } from './support/test.ts';

async function choosePicture(page, name, buffer) {
  await chooseFromMenu(page, 'Text or a picture as cells…');
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a picture…').click();
  await (await chooser).setFiles({ name, mimeType: 'image/png', buffer });
}

test('a picture and a word become cells, and a damaged picture is refused', async ({ page }) => {
  await openLife(page);
  const glider = Uint8Array.from('.O...OOOO', (mark) => (mark === 'O' ? 0 : 255));
  await choosePicture(
    page,
    'glider.png',
    Buffer.from(encode({ width: 3, height: 3, channels: 1, data: glider })),
  );
  await expect(page.getByText('Size on the board: 3×3')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Put on the board').click();
  await expect(figure(page, 'Population')).toHaveText('5');

  await choosePicture(page, 'torn.png', Buffer.from('no picture'));
  await expect(page.getByText('The browser cannot read the picture torn.png.')).toBeVisible();

  await chooseFromMenu(page, 'Text or a picture as cells…');
  await page.getByRole('textbox', { name: 'Text' }).fill('Ada');
  await page.keyboard.press('Enter');
  await button(page, 'Place').click();
  await expect(figure(page, 'Population')).toHaveText(/^\d{2,3}$/);
});

test('a picture that is pasted along with its name is taken as a picture', async ({ page }) => {
  await openLife(page);
  await page.evaluate(() => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect width="3" height="2"/></svg>';
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([svg], 'My cat.svg', { type: 'image/svg+xml' }));
    clipboardData.setData('text/plain', 'My cat.svg');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(page.getByText('Size on the board: 3×2')).toBeVisible();
});
