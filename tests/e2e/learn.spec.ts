import { button, openLife, verdict } from './support/life.ts';
import { expect, expectAccessible, inEveryLook, test } from './support/test.ts';

async function openLessons(page) {
  await openLife(page);
  await button(page, 'How it works').click();
  const dialog = page.getByRole('dialog', { name: 'How it works' });
  await expect(dialog.getByRole('heading', { name: 'Overcrowding' })).toBeVisible();
  return dialog;
}

/** Whether the miniature boards change within two of their beats. */
const boardsMove = (dialog) =>
  dialog
    .getByRole('list')
    .first()
    .evaluate(
      (list) =>
        new Promise((answer) => {
          new MutationObserver(() => answer(true)).observe(list, { attributes: true, subtree: true });
          setTimeout(() => answer(false), 3000);
        }),
    );

test('the miniature boards play until they are paused', async ({ page }) => {
  const dialog = await openLessons(page);
  await expect.poll(() => boardsMove(dialog)).toBe(true);
  await button(dialog, 'Pause examples').click();
  expect(await boardsMove(dialog)).toBe(false);
});

test('under reduced motion they are still', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await boardsMove(await openLessons(page))).toBe(false);
});

test('an example of an ending opens on the board', async ({ page }) => {
  const dialog = await openLessons(page);
  await button(dialog, 'Open Diehard').press('Enter');
  await expect(dialog).toBeHidden();
  await expect(verdict(page)).toContainText('out at generation 130');
});

inEveryLook(() => {
  test('“How it works” is accessible', async ({ page }) => {
    await openLessons(page);
    await expectAccessible(page);
  });
});
