import { readFileSync } from 'node:fs';
import {
  board,
  button,
  chooseFromMenu,
  expectGeneration,
  GOSPER_GUN,
  openLife,
  rle,
  setSpeed,
  verdict,
} from './support/life.ts';
import { expect, test } from './support/test.ts';

/** The colours that cover at least half a cell's worth of the canvas, apart from greys. */
const cellColours = (page) =>
  board(page).evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const counts = new Map();
    for (let i = 0; i < data.length; i += 4) {
      const colour = `${data[i]} ${data[i + 1]} ${data[i + 2]}`;
      if (Math.abs(data[i] - data[i + 2]) > 20) counts.set(colour, (counts.get(colour) ?? 0) + 1);
    }
    return [...counts].filter(([, count]) => count > 300).map(([colour]) => colour);
  });

async function downloadAfter(page, action) {
  const [file] = await Promise.all([page.waitForEvent('download'), action]);
  return readFileSync(await file.path());
}

test('palettes recolour the cells; by age, old cells, new cells and trails all differ', async ({ page }) => {
  await openLife(page, rle('2o4b3o$2o!'));
  await expect.poll(() => cellColours(page)).toEqual(['11 113 102']);
  await button(page, 'Settings').click();
  await page.getByRole('combobox', { name: 'Palette' }).selectOption({ label: 'Safe for colour blindness' });
  await expect.poll(() => cellColours(page)).toEqual(['0 114 178']);
  await page.getByRole('radio', { name: 'By age, with trails' }).check();
  await button(page, 'Step').click();
  await expect.poll(() => cellColours(page)).toHaveLength(3);
});

test('dying cells have colours of their own', async ({ page }) => {
  await openLife(page, rle('A3.B3.C!', '345/2/4'));
  await expect.poll(() => cellColours(page)).toHaveLength(3);
});

test('from far out a soup is shaded, and a lone glider keeps its full colour', async ({ page }) => {
  const solidPixels = () =>
    board(page).evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff66710b).length;
    });
  await openLife(page, rle('bo$2bo$3o!', 'B3/S23:T8192,8192'));
  await expect.poll(solidPixels).toBeGreaterThan(0);
  await button(page, 'Random').click();
  await expect.poll(async () => (await cellColours(page)).length).toBeGreaterThan(10);
  expect(await solidPixels()).toBe(0);
});

test('the theme switch repaints the board', async ({ page }) => {
  await openLife(page, rle('o!'));
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect.poll(() => cellColours(page)).toEqual(['69 214 191']);
});

test('the view is saved as a PNG', async ({ page }) => {
  await openLife(page);
  const png = await downloadAfter(page, chooseFromMenu(page, 'Save the view as PNG'));
  const size = await board(page).evaluate((canvas) => [canvas.width, canvas.height]);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    ...size,
  ]);
});

const decodeGif = (page, gif) =>
  page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: 'image/gif' });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const frames = [];
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const canvas = Object.assign(document.createElement('canvas'), {
          width: image.displayWidth,
          height: image.displayHeight,
        });
        canvas.getContext('2d').drawImage(image, 0, 0);
        image.close();
        frames.push(canvas.toDataURL());
      }
      return { loops: repetitionCount === Infinity, frames };
    },
    [...gif],
  );

test('a GIF of a ship keeps pace with it, so that it loops', async ({ page }) => {
  await openLife(page, rle('bo$2bo$3o!'));
  await expect(verdict(page)).toContainText('c/4');
  await chooseFromMenu(page, 'Make an animated GIF');
  await expect(page.getByText('4 frames. It loops cleanly')).toBeVisible();
  await page.getByRole('textbox', { name: 'Last generation' }).fill('5000');
  await expect(page.getByRole('alert')).toContainText('the limit is 1,000');
  await page.getByRole('textbox', { name: 'Last generation' }).fill('7');
  const gif = await downloadAfter(page, button(page, 'Save GIF').click());

  const { loops, frames } = await decodeGif(page, gif);
  expect(loops).toBe(true);
  expect(frames.map((frame) => frames.indexOf(frame))).toEqual([0, 1, 2, 3, 0, 1, 2, 3]);
  await expectGeneration(page, '0');
});

test('a gun’s GIF loops, trails and all, and its rate is told', async ({ page }) => {
  await openLife(page, rle(GOSPER_GUN));
  await expect(verdict(page)).toContainText('30 generations');
  await setSpeed(page, '60');
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'By age, with trails' }).check();
  await page.keyboard.press('Escape');
  await chooseFromMenu(page, 'Make an animated GIF');
  await expect(page.getByText('30 frames. It loops cleanly')).toContainText('It plays at 50 gen/s, slower');
  // A second turn shows the frames that should follow the last of the first.
  const last = page.getByRole('textbox', { name: 'Last generation' });
  await last.fill(String(Number(await last.inputValue()) + 30));
  const { frames } = await decodeGif(page, await downloadAfter(page, button(page, 'Save GIF').click()));
  expect(frames.map((frame) => frames.indexOf(frame))).toEqual(Array.from({ length: 60 }, (_, i) => i % 30));
});
