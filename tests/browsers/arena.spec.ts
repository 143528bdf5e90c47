import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { By, Key } from 'selenium-webdriver';
import { expect, test } from './support/test.ts';

/** A longer match than a test has time to play, recorded in Node. */
const LONG_REPLAY = fileURLToPath(new URL('../domain/arena/fixtures/replay-v1.json', import.meta.url));

/** WebKit's test browser asks where to save a download, in a window that no driver reaches. This takes its contents. */
async function downloaded(page, ask) {
  await page.driver.executeScript(() => {
    URL.createObjectURL = (blob) => void (window.download = blob);
    HTMLAnchorElement.prototype.click = () => {};
  });
  await ask();
  return page.driver.executeScript(() => window.download.text());
}

async function playAndSave(page, file) {
  await page.goto('/arena');
  await page.click('checkbox', /^Living food/);
  await page.click('button', 'Play');
  const leaderboard = await page.find('list', 'Leaderboard');
  const atFirst = await leaderboard.getText();
  await page.clickAt([900, 300]);
  await expect.poll(() => leaderboard.getText()).not.toBe(atFirst);
  await page.click('button', 'Arena menu');
  writeFileSync(file, await downloaded(page, () => page.click('menuitem', 'Save replay')));
}

/** The page compares the last state of a replay with the recorded one, and says so if they differ. */
async function expectSameEnding(page, file) {
  await page.goto('/arena');
  await page.find('button', 'Play');
  await page.driver.findElement(By.css('input[type=file]')).sendKeys(file);
  const slider = await page.find('slider', 'Replay');
  await slider.sendKeys(Key.END);
  await page.find('button', 'Resume');
  expect(await slider.getAttribute('value')).toBe(await slider.getAttribute('max'));
  const bar = await page.find('region', 'Replay');
  expect(await bar.getProperty('textContent')).not.toContain('did not end as it was recorded');
}

test('a replay saved in one engine ends the same in the other', async ({ openBrowser }, testInfo) => {
  const firefox = await openBrowser('Firefox');
  const webKit = await openBrowser('WebKit');
  const file = testInfo.outputPath('replay.json');
  for (const [player, viewer] of [
    [firefox, webKit],
    [webKit, firefox],
  ]) {
    await playAndSave(player, file);
    await expectSameEnding(player, LONG_REPLAY);
    await expectSameEnding(viewer, file);
  }
});
