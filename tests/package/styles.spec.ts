import { expect, picture, test } from './support/host.ts';

/** The properties that the page's last style sheet changes on these elements. It is all one task, so nothing else can. */
const changedByLastSheet = (page, selector) =>
  page.locator(selector).evaluateAll((elements) => {
    const sheet = [...document.styleSheets].at(-1);
    const read = (disabled) => {
      sheet.disabled = disabled;
      return elements.flatMap((element) => {
        const style = getComputedStyle(element);
        const names = [...style].filter((name) => !name.startsWith('--'));
        return names.map((name) => [`${element.localName} ${name}`, style.getPropertyValue(name)]);
      });
    };
    const [before, after] = [read(true), read(false)];
    return [...new Set(after.filter(([, value], i) => value !== before[i][1]).map(([name]) => name))];
  });

const HOSTILE = `
  html { font-size: 40px }
  body { color: red; font: italic bold 30px/3 serif; letter-spacing: 3px; word-spacing: 9px; text-align: center;
    text-transform: uppercase; text-indent: 2em; white-space: pre; word-break: break-all; list-style: square }
  * { margin: 0; padding: 0; box-sizing: content-box; color: red; font-family: serif }
  div, p, span, section, label, li, dd, dt { margin: 7px; padding: 5px; border: 2px solid red; background: yellow }
  h1, h2, h3, p { font-size: 3rem; text-decoration: underline }
  button, input, select { width: 100%; min-height: 60px; border-radius: 30px; background: blue; box-shadow: 0 0 4px red }
  canvas, img, svg { max-width: 50%; margin: 1em; border: 3px dotted red; border-radius: 9px; opacity: 0.5 }
  svg { width: 3em; height: 3em; fill: red }`;

test('a host’s element styles do not reach in', async ({ page, stage }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await stage(() => show(h('main', { style: { width: 900 } }, workbench())));
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText(/c\/4/);
  await page.addStyleTag({ content: HOSTILE });
  expect(await changedByLastSheet(page, 'main')).not.toEqual([]);
  expect(await changedByLastSheet(page, '.petri, .petri *')).toEqual([]);
});

test('a host’s class styles a root, even from a layer', async ({ page, stage }) => {
  await stage(() => show(board({ className: 'mine' })));
  await page.addStyleTag({
    content: '@layer utilities { .mine { width: 210px; height: 130px; margin: 9px } }',
  });
  expect(await page.locator('.mine').boundingBox()).toMatchObject({ x: 17, width: 210, height: 130 });
});

test('our styles do not reach out', async ({ page, stage }) => {
  await stage(() => {
    const tags = 'div p h1 ul li a button select canvas svg dialog table fieldset'.split(' ');
    const probes = tags.map((tag) => h(tag, { key: tag, className: 'flex group', 'data-theme': 'dark' }));
    show(h('main', null, probes));
  });
  await page.locator('main').waitFor({ state: 'attached' });
  const globalNames = await page.evaluate(() =>
    [...document.styleSheets[0].cssRules].map((rule) => rule.name).filter(Boolean),
  );
  expect(await changedByLastSheet(page, 'html, body, body *')).toEqual([]);
  expect(globalNames.filter((name) => !/^(--pt|petri)/.test(name))).toEqual([]);
});

test('variables and the theme recolour a board, also while it is showing', async ({ page, stage }) => {
  const shows = (colour) =>
    expect
      .poll(async () => (await picture(page.getByRole('application'), colour)).pixels)
      .toBeGreaterThan(500);
  await stage(() => show(board({ pattern: GLIDER, style: { '--petri-cell': 'rebeccapurple' } })));
  await shows([102, 51, 153]);
  await page.evaluate(() => show(board({ pattern: GLIDER, theme: 'dark' })));
  await shows([0x13, 0x15, 0x18]);
  await page.evaluate(() => document.body.style.setProperty('--petri-board', 'hsl(0 100% 50%)'));
  await shows([255, 0, 0]);
});

test('a board follows its container', async ({ page, stage }) => {
  const bitmap = () => page.getByRole('application').evaluate(({ width, height }) => [width, height]);
  await stage(() => show(h('div', { id: 'box', style: { width: 600 } }, board())));
  await expect.poll(bitmap).toEqual([600, 400]);
  await page.locator('#box').evaluate(({ style }) => (style.width = '300px'));
  await expect.poll(bitmap).toEqual([300, 200]);
  await page.evaluate(() =>
    show(h('div', { style: { width: 300, height: 500 } }, board({ style: { height: '100%' } }))),
  );
  await expect.poll(bitmap).toEqual([300, 500]);
});
