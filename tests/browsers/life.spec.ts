import { Key } from 'selenium-webdriver';
import { ENGINE_NAMES } from './support/engines.ts';
import { BLINKER, drawBlinker, expectCells, openLife, placeOf } from './support/life.ts';
import { expect, test } from './support/test.ts';

/** Answers after a frame, by when a panel that has just opened is listening for input. */
async function hasFocus(element) {
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return element.contains(document.activeElement);
}

for (const engine of ENGINE_NAMES) {
  test(`${engine}: a drawing plays, gets its verdict, and is copied and pasted`, async ({ openBrowser }) => {
    const page = await openBrowser(engine);
    await drawBlinker(page);
    await page.click('button', 'Step');
    await expectCells(page, '11,11 11,12 11,13');
    await page.click('button', /^(Start|Resume)$/);
    await page.find('button', /^Generation \d\d/);
    await page.click('button', 'Pause');
    await page.click('button', 'Reset');
    await expectCells(page, BLINKER);
    const verdict = await page.find('status', 'Verdict');
    await expect.poll(() => verdict.getText()).toMatch(/every 2 generations/);

    await page.pressControl('c');
    await page.expectText('Copied');
    await page.click('button', 'Clear');
    await expectCells(page, '');
    await page.pressControl('v');
    await page.click('button', 'Place');
    await expectCells(page, '19,20 20,20 21,20');
  });

  test(`${engine}: an arrow key only browses the list of rules`, async ({ openBrowser }) => {
    const page = await openBrowser(engine);
    await openLife(page);
    await page.click('button', /^Rule: Life/);
    const list = await page.find('combobox', 'Named rules');
    await page.driver.executeScript((element) => element.focus(), list);
    await page.type(Key.ARROW_DOWN);
    await page.expectText('Press Enter');
    await page.find('button', /^Rule: Life/);
    await page.type(Key.ENTER);
    await page.find('button', /^Rule: (?!Life )/);
  });

  test(`${engine}: dialogs and popovers close, and the click outside does not draw`, async ({
    openBrowser,
  }) => {
    const page = await openBrowser(engine);
    await drawBlinker(page);
    const corner = await placeOf(page, 0, 39);
    const ways = {
      Escape: () => page.type(Key.ESCAPE),
      'a click outside': () => page.clickAt(corner),
    };
    for (const name of ['Share', 'Settings']) {
      for (const [way, close] of Object.entries(ways)) {
        await test.step(`${name}, by ${way}`, async () => {
          await page.click('button', name);
          const dialog = await page.find('dialog');
          await expect.poll(() => page.driver.executeScript(hasFocus, dialog)).toBe(true);
          await close();
          await page.expectNo('dialog');
        });
      }
    }
    await page.clickAt(await placeOf(page, 20, 20));
    await expectCells(page, `${BLINKER} 20,20`);
  });

  test(`${engine}: the board and a saved pattern outlast a reload`, async ({ openBrowser }) => {
    const page = await openBrowser(engine);
    await drawBlinker(page);
    await page.pressControl('s');
    await (await page.find('textbox', 'Name')).sendKeys('Trio', Key.ENTER);
    await page.expectText('Saved “Trio”');
    await page.clickAt(await placeOf(page, 20, 20));
    await expectCells(page, `${BLINKER} 20,20`);
    await page.driver.navigate().refresh();
    await expectCells(page, `${BLINKER} 20,20`);

    await page.click('button', 'Library');
    await page.click('button', 'My patterns');
    await page.click('button', /^Trio/);
    await page.click('button', 'Open');
    await expectCells(page, BLINKER);
  });
}

test('a link made in one engine opens in the other', async ({ openBrowser }) => {
  async function share(page) {
    await page.click('button', 'Share');
    // WebKit may refuse the copy that the dialog tries as it opens, because the click is over by then.
    await page.click('button', 'Copy the link');
    await page.expectText('Copied.');
    const link = await (await page.find('textbox', 'Link')).getProperty('value');
    await page.click('button', 'Close');
    await page.expectNo('dialog');
    return link;
  }
  const firefox = await openBrowser('Firefox');
  const webKit = await openBrowser('WebKit');
  await drawBlinker(firefox);
  await openLife(webKit, await share(firefox));
  await expectCells(webKit, BLINKER);
  await webKit.clickAt(await placeOf(webKit, 20, 20));
  await expectCells(webKit, `${BLINKER} 20,20`);
  await openLife(firefox, await share(webKit));
  await expectCells(firefox, `${BLINKER} 20,20`);
});
