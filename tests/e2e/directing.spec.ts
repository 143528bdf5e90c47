import { readFileSync } from 'node:fs';
import {
  board,
  button,
  chooseFromMenu,
  expectGeneration,
  expectOpened,
  goToGeneration,
  openLife,
  rle,
  setSpeed,
} from './support/life.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const GLIDER = rle('bo$2bo$3o!');
const marks = (page) => page.getByRole('list', { name: 'Marks on the board' }).getByRole('listitem');

/** How many pixels have the colour of text, which only marks have. */
const inkOn = (canvas) => {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((_, at) => at % 4 === 1 && data[at] < 60).length;
};

async function addLabel(page, text) {
  await chooseFromMenu(page, 'Label, frame and loop');
  await button(page, 'Add a label').click();
  await page.getByRole('textbox', { name: 'Text' }).fill(text);
  await expectAccessible(page);
  await button(page, 'Done').click();
}

test('a label, a frame and a loop survive a reload, a download and a link', async ({ page }) => {
  await openLife(page, '#pattern=pulsar');
  await addLabel(page, '<b>Pulsar</b>');
  await button(page, 'Frame').click();
  await button(page, 'Frame what is in sight').click();
  await button(page, 'Loop').click();
  await button(page, 'Apply').click();

  await page.reload();
  await expectOpened(page);
  await expect(marks(page)).toHaveText([/<b>Pulsar<\/b>/]);
  await expect(button(page, 'Loops a period')).toBeVisible();
  await expect.poll(() => board(page).evaluate(inkOn)).toBeGreaterThan(20);

  await chooseFromMenu(page, 'Download…');
  await expect(page.getByRole('textbox', { name: 'Preview' })).toHaveValue(
    /#C Petri view: [-\d ]+\n#C Petri loop: period\n#C Petri mark: label .* "<b>Pulsar<\/b>"/,
  );
  await page.keyboard.press('Escape');

  await button(page, 'Share').click();
  await expect(marks(page.getByRole('region', { name: 'Preview' }))).toHaveCount(1);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.goto(`/embed?autoplay=false&theme=light${new URL(link).hash}`);
  await expect(marks(page)).toHaveText([/<b>Pulsar<\/b>/]);
  await expect(button(page, 'Start')).toBeVisible();
  await button(page, 'Zoom in').press('Enter');
  await button(page, 'Back to the framed view').click();
  await expect(button(page, 'Back to the framed view')).toBeHidden();
});

test('a link has the speed, and an iframe that is made at a stop plays up to it and stops', async ({
  page,
  browser,
}) => {
  await openLife(page, rle(encodeURIComponent('#C Petri loop: stop 30\nbo$2bo$3o!')));
  await setSpeed(page, '60');
  await button(page, 'Start').click();
  await expectGeneration(page, '30');
  await button(page, 'Share').click();
  const { hash } = new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue());

  const reader = await (await browser.newContext()).newPage();
  await openLife(reader, hash);
  await expect(reader.getByRole('slider', { name: 'Speed' })).toHaveValue('6');
  await reader.goto(`/embed${hash}`);
  await expect(button(reader, 'Resume')).toBeVisible();
  await reader.context().close();
});

test('a GIF holds the marks', async ({ page }) => {
  await openLife(page, rle(encodeURIComponent('#C Petri mark: box -1 -1 5 3 "Blinker"\n3o!')));
  await expect(marks(page)).toHaveCount(1);
  await chooseFromMenu(page, 'Make an animated GIF…');
  const saved = page.waitForEvent('download');
  await button(page, 'Save GIF').click();
  const bytes = [...readFileSync(await (await saved).path())];
  const canvas = await page.evaluateHandle(async (gif) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(gif)]));
    const copy = new OffscreenCanvas(picture.width, picture.height);
    copy.getContext('2d').drawImage(picture, 0, 0);
    return copy;
  }, bytes);
  expect(await canvas.evaluate(inkOn)).toBeGreaterThan(20);
});

test('a ship that is shared after generation 0 stays in sight', async ({ page }) => {
  await openLife(page, GLIDER);
  await goToGeneration(page, '400');
  await expectGeneration(page, '400');
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.goto('about:blank');
  await openLife(page, new URL(link).hash);
  await expectGeneration(page, '400');
  await expect(button(page, 'Follow the pattern')).toHaveAttribute('aria-pressed', 'true');
});

test('a viewer script starts its pattern and stops it', async ({ page }) => {
  await openLife(page, rle(encodeURIComponent('#C [[ AUTOSTART GPS 60 STOP 12 ]]\nbo$2bo$3o!')));
  await expectGeneration(page, '12');
  await expect(button(page, 'Resume')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the bar for directing is accessible', async ({ page }) => {
    await openLife(page, GLIDER);
    await addLabel(page, 'Glider');
    await expect(marks(page)).toHaveCount(1);
    await expectAccessible(page);
  });
});
