import { chooseFile, dialog, paste, showMyPatterns } from './support/files.ts';
import { button, cellPosition, figure, openLife, rle } from './support/life.ts';
import { expect, PHONE, test } from './support/test.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const GLIDER = 'bo$2bo$3o!';

async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Two presses that are stamped a fifth of a second apart, however long the page takes over the first. */
async function pressTwice(page, [x, y], between, touch = false) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const timestamp = start + (clickCount - 1) / 5;
    for (const isDown of [true, false]) {
      await (touch
        ? session.send('Input.dispatchTouchEvent', {
            type: isDown ? 'touchStart' : 'touchEnd',
            touchPoints: isDown ? [{ x: x + 5 * clickCount, y }] : [],
            timestamp,
          })
        : session.send('Input.dispatchMouseEvent', {
            type: isDown ? 'mousePressed' : 'mouseReleased',
            button: 'left',
            x,
            y,
            clickCount,
            timestamp,
          }));
    }
    if (clickCount === 1) await between();
  }
}

/** One Undo would take back only a stray cell, if there were one. */
async function expectLastEditLeft(page, population) {
  await page.keyboard.press('Control+z');
  await expect(figure(page, 'Population')).toHaveText(population);
}

test('the second click draws no cell after a collision is chosen or a pattern is placed', async ({
  page,
}) => {
  await openLife(page, rle(GLIDER));
  await paste(page, GLIDER);
  await button(page, 'Try every collision').click();
  const collisions = dialog(page, 'Try every collision');
  await expect(collisions.getByRole('status')).toContainText('Choose one');
  const card = collisions.getByRole('list').getByRole('button').nth(1);
  await pressTwice(page, await middleOf(card), () => expect(collisions).toBeHidden());
  await expectLastEditLeft(page, '5');

  await paste(page, '3o!');
  await expect(button(page, 'Place')).toBeVisible();
  await pressTwice(page, await cellPosition(page, 5, 12), () => expect(button(page, 'Place')).toBeHidden());
  await expectLastEditLeft(page, '5');
});

test('a double click leaves the dialog open that it opened, and presses Step twice', async ({ page }) => {
  await openLife(page, rle(GLIDER));
  await pressTwice(page, await middleOf(button(page, 'Step')), () =>
    expect(button(page, 'Generation 1')).toBeVisible(),
  );
  await expect(button(page, 'Generation 2')).toBeVisible();
  await pressTwice(page, await middleOf(button(page, 'Share')), () =>
    expect(page.getByRole('dialog')).toBeVisible(),
  );
  await expect(page.getByRole('dialog')).toBeVisible();
});

for (const touch of [false, true]) {
  test.describe(touch ? 'a double tap' : 'a double click', () => {
    if (touch) test.use(PHONE);

    test('deletes one pattern for good', async ({ page }) => {
      await openLife(page, rle(GLIDER));
      await showMyPatterns(page);
      const patterns = ['A', 'B', 'C', 'D'].map((name) => ({ version: 1, savedAt: 1, name, cells: GLIDER }));
      const file = JSON.stringify({ format: 'petri-patterns', version: 1, patterns });
      await chooseFile(page, () => button(page, 'Import…').click(), 'patterns.json', file);
      for (const { name } of patterns) {
        await button(page, new RegExp(`^${name}\\b`)).press('Enter');
        await button(page, 'Delete').press('Enter');
        await expect(page.getByText(`Deleted “${name}”.`)).toBeVisible();
        await expect(button(page, 'Delete')).toBeHidden();
      }
      await page.getByText('Deleted patterns: 4').press('Enter');
      const bins = button(page, /^Delete “.*” for good/);
      // This also takes away the message above the list, so that from now on only the rows move.
      await bins.first().press('Enter');
      await expect(bins).toHaveCount(3);
      await expect(button(page, 'Bring it back')).toBeHidden();
      await pressTwice(page, await middleOf(bins.first()), () => expect(bins).toHaveCount(2), touch);
      await button(page, /^Restore/)
        .last()
        .press('Enter');
      await expect(button(page, /^[A-D]\b/)).toBeVisible();
      await expect(bins).toHaveCount(1);
    });
  });
}
