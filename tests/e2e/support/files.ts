import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button, chooseFromMenu, clickCell, openLife, paintedCells } from './life.ts';

export const dialog = (page, name) => page.getByRole('dialog', { name, exact: true });
export const expectCells = (page, cells) => expect.poll(() => paintedCells(page)).toBe(cells);
export const clipboardText = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Three cells of the user's own on the 40×40 board. */
export const DRAWN = '5,5 6,5 9,7';

export async function openAndDraw(page) {
  await openLife(page);
  await button(page, 'Clear').click();
  for (const cell of DRAWN.split(' ')) await clickCell(page, ...cell.split(',').map(Number));
  await expectCells(page, DRAWN);
}

export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+v');
}

/** Answers the file chooser that `ask` opens. */
export async function chooseFile(page, ask, name, contents) {
  const choosing = page.waitForEvent('filechooser');
  await ask();
  await (await choosing).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
}

export const openFile = (page, name, contents) =>
  chooseFile(page, () => chooseFromMenu(page, 'Open a file…'), name, contents);

export async function downloaded(page, ask) {
  const arriving = page.waitForEvent('download');
  await ask();
  const file = await arriving;
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

export async function showMyPatterns(page) {
  await button(page, 'Library').click();
  await button(page, 'My patterns').click();
}

/** The RLE of a torus full of seeded noise, which nothing can compress. */
export function noise(side) {
  let state = 2026;
  const next = () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) >>> 31;
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, () => 'bo'[next()]).join(''));
  return `x = ${side}, y = ${side}, rule = B3/S23:T${side},${side}\n${rows.join('$\n')}!`;
}
