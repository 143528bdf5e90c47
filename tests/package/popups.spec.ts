import { expect, test } from './support/host.ts';

/** Each runs in the page before anything is rendered, and moves or restyles `root`, the app's element. */
const PLACES = {
  'a box that clips and transforms': () => {
    Object.assign(root.style, { marginTop: '150px', overflow: 'hidden', transform: 'translateX(20px)' });
  },
  'a modal dialog': () => {
    const dialog = document.body.appendChild(document.createElement('dialog'));
    dialog.append(root);
    dialog.showModal();
  },
  fullscreen: () => root.requestFullscreen(),
  'a shadow root': () => {
    const shadow = document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
    shadow.append(document.querySelector('link[rel=stylesheet]'), root);
  },
};

for (const [place, prepare] of Object.entries(PLACES)) {
  test(`tooltips and popovers keep their theme in ${place}, under a strict policy`, async ({
    page,
    stage,
  }) => {
    const policy =
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; img-src data:";
    await page.route('**/stage/', async (route) =>
      route.fulfill({
        response: await route.fetch(),
        headers: { 'Content-Type': 'text/html', 'Content-Security-Policy': policy },
      }),
    );
    await stage(prepare);
    await page.evaluate(() =>
      show(h(LifeProvider, { theme: 'dark' }, h(Controls, { style: { width: 900 } }))),
    );
    const density = page.getByRole('button', { name: 'Density', exact: true });
    await density.hover();
    await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('tooltip')).toHaveCSS('font-size', '12px');

    await density.click();
    const popover = page.getByRole('dialog', { name: 'Density' });
    await expect(popover).toBeInViewport({ ratio: 1 });
    await expect(popover).toHaveCSS('color-scheme', 'dark');
    const [anchor, panel] = [await density.boundingBox(), await popover.boundingBox()];
    const gap = Math.max(panel.y - anchor.y - anchor.height, anchor.y - panel.y - panel.height);
    expect(Math.abs(gap - 8)).toBeLessThan(1);
    await popover.getByRole('button', { name: 'Fill at this density' }).click();
    await expect(popover).toBeVisible();

    await page.keyboard.press('Escape');
    await expect(popover).toBeHidden();
    await expect(density).toBeFocused();
  });
}
