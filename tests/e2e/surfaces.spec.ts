import { button, openLife, rle } from './support/life.ts';
import { expect, test } from './support/test.ts';

test('the size dialog joins the edges in other ways', async ({ page }) => {
  await openLife(page, rle('bo$2bo$3o!', 'B3/S23:K30*,20'));
  await button(page, /^Size and edges/).click();
  const surface = page.getByRole('combobox', { name: 'Surface' });
  await expect(surface).toHaveValue('klein horizontal');
  await surface.selectOption({ label: 'Sphere' });
  await expect(page.getByRole('textbox', { name: 'Height' })).toBeHidden();
  await surface.selectOption({ label: 'Tube of endless width' });
  await expect(page.getByRole('textbox', { name: 'Width' })).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(button(page, /^Size and edges/)).toContainText('Tube');
});
