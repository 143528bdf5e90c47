import { board, button, dragCells, openLife, rle } from './support/life.ts';
import { DESKTOP, expect, PHONE, test } from './support/test.ts';

const LANDSCAPE = { ...PHONE, viewport: { width: 740, height: 360 } };
const GLIDER = rle('bo$2bo$3o!', 'B3/S23:T40,40');

/** The controls in sight that are too small for a fingertip, or that stick out of the window's sides. */
const badTargets = (page) =>
  page.locator('button, a[href], input, select, summary, [role=menuitem]').evaluateAll((controls) =>
    controls.flatMap((control) => {
      if (!control.checkVisibility() || control.matches('p a')) return [];
      const { width, height, left, right } = (control.closest('label') ?? control).getBoundingClientRect();
      const isGood = Math.min(width, height) >= 43.9 && left >= 0 && right <= innerWidth;
      return isGood ? [] : `${control.ariaLabel ?? control.textContent}: ${width}×${height} at ${left}`;
    }),
  );

async function pasteGlider(page) {
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'bo$2bo$3o!');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(button(page, 'Place')).toBeVisible();
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, portrait: PHONE, landscape: LANDSCAPE })) {
  test.describe(name, () => {
    test.use(device);

    test('the placement bar covers none of the board', async ({ page }) => {
      await openLife(page, GLIDER);
      await pasteGlider(page);
      const bar = await page.getByRole('form', { name: 'Placing a pattern' }).boundingBox();
      const canvas = await board(page).boundingBox();
      expect(bar.y).toBeGreaterThanOrEqual(canvas.y + canvas.height);
      expect(canvas.height).toBeGreaterThan(160);
    });

    if (!device.hasTouch) return;

    test('the board is large, and every control takes a fingertip', async ({ page }) => {
      const check = async () => expect.soft(await badTargets(page)).toEqual([]);
      await openLife(page, GLIDER);
      const { width, height } = await board(page).boundingBox();
      expect(Math.min(width, height)).toBeGreaterThan(300);
      await expect(button(page, 'Start')).toBeInViewport({ ratio: 1 });
      await button(page, 'Select').tap();
      await dragCells(page, [15, 15], [19, 19]);
      await expect(button(page, 'Rotate left')).toBeVisible();
      await check();
      await pasteGlider(page);
      await check();
      await button(page, 'Cancel').tap();
      for (const [opener, content] of [
        [/^Rule/, page.getByRole('textbox', { name: 'Rule string' })],
        [/^Size and edges/, button(page, 'Resize')],
        ['Settings', page.getByRole('radio', { name: 'Dark' })],
        ['Library', page.getByRole('searchbox')],
        [/^Pages/, page.getByRole('link', { name: 'Arena' })],
        [/^Stats/, button(page, 'More details')],
      ]) {
        await button(page, opener).tap();
        await expect(content).toBeVisible();
        await check();
        await page.keyboard.press('Escape');
        await expect(content).toBeHidden();
      }
    });
  });
}

/** How many pixels of the painted board or its cells lie under something else, and how large the picture is. */
const measurePicture = (page) =>
  board(page).evaluate(async (canvas) => {
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const ratio = canvas.width / canvas.clientWidth;
    const origin = canvas.getBoundingClientRect();
    // Found by their looks, so that one that does not tell the camera of itself is found too.
    const floating = [...document.querySelectorAll('main [class*=shadow-float]')]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .map((element) => element.getBoundingClientRect());
    const columns = new Set();
    let hidden = 0;
    for (let y = 0; y < canvas.clientHeight; y++) {
      for (let x = 0; x < canvas.clientWidth; x++) {
        const at = 4 * (Math.floor(y * ratio) * canvas.width + Math.floor(x * ratio));
        const colour = data.subarray(at, at + 3);
        if (Math.max(...colour) - Math.min(...colour) < 30) continue;
        columns.add(x);
        const [left, top] = [origin.x + x, origin.y + y];
        if (
          floating.some((box) => left >= box.left && left < box.right && top >= box.top && top < box.bottom)
        )
          hidden++;
      }
    }
    return { hidden, width: Math.max(...columns) - Math.min(...columns) + 1 };
  });

async function expectNothingHidden(page, leastWidth) {
  await expect(async () => {
    const { hidden, width } = await measurePicture(page);
    expect(hidden).toBe(0);
    expect(width).toBeGreaterThanOrEqual(leastWidth);
  }).toPass({ timeout: 15_000 });
}

const filled = (state, rule) => rle(`${`40${state}$`.repeat(40)}!`, `${rule}:T40,40`);

for (const [width, height, underLife, underWireWorld] of [
  [360, 640, 7, 5],
  [640, 360, 6, 4],
  [844, 390, 7, 7],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test('no control hides a cell of a fitted board', async ({ page }) => {
      await openLife(page, filled('o', 'B3/S012345678'));
      await expectNothingHidden(page, 39 * underLife);
      await button(page, 'Inspect a cell').tap();
      await expect(page.getByRole('status', { name: 'Inspect a cell' })).toBeVisible();
      await expectNothingHidden(page, 120);
      await button(page, 'Select').tap();
      await page.keyboard.press('Control+a');
      await expect(button(page, 'More tools')).toBeVisible();
      await expectNothingHidden(page, 120);

      await page.goto('about:blank');
      await openLife(page, filled('C', 'WireWorld').replace('40C', 'A39C'));
      await expect(page.getByRole('radiogroup')).toBeVisible();
      await expectNothingHidden(page, 39 * underWireWorld);
      const before = await measurePicture(page);
      await button(page, 'Step').tap();
      await expect(page.getByRole('radiogroup')).toBeHidden();
      expect(await measurePicture(page)).toEqual(before);
    });

    test('nothing hides the period map', async ({ page }) => {
      await openLife(page, '#pattern=pulsar');
      await page.keyboard.press('Control+a');
      await button(page, 'More tools').tap();
      await button(page, 'Identify').tap();
      await expect(page.getByText('Rotor, period 3')).toBeVisible();
      await expectNothingHidden(page, 80);
    });
  });
}

test.describe('on the smallest phone on its side', () => {
  test.use({ ...PHONE, viewport: { width: 568, height: 320 } });

  test.describe('in Russian', () => {
    test.use({ locale: 'ru' });

    test('every control is whole', async ({ page }) => {
      await openLife(page);
      await expect(button(page, 'Библиотека')).toBeVisible();
      for (const control of await page.getByRole('button').all())
        await expect(control).toBeInViewport({ ratio: 1 });
    });
  });

  test('a form’s question or error comes into sight', async ({ page }) => {
    await openLife(page);
    await button(page, /^Size and edges/).tap();
    for (const [width, reply] of [
      ['0', page.getByRole('alert')],
      ['10', button(page, 'Cut off')],
    ]) {
      await page.getByRole('textbox', { name: 'Width' }).fill(width);
      await button(page, 'Resize').tap();
      await expect(reply).toBeInViewport({ ratio: 1 });
    }
  });
});

test.describe('the Paste button of a phone', () => {
  test.use(PHONE);

  test('places what was copied', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await openLife(page, GLIDER);
    await page.evaluate(() => navigator.clipboard.writeText('3o!'));
    await button(page, 'Paste').tap();
    await expect(button(page, 'Place')).toBeVisible();
  });

  test('offers a field when the clipboard is refused', async ({ page }) => {
    await openLife(page, GLIDER);
    await page.evaluate(() => {
      navigator.clipboard.readText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
    });
    await button(page, 'Paste').tap();
    await expect(page.getByRole('dialog', { name: 'Paste or type a pattern' })).toBeVisible();
  });
});
