import { expect } from '@playwright/test';
import { board, button } from './life.ts';

export const link = (page, name) => page.getByRole('link', { name, exact: typeof name === 'string' });
export const result = (page) => page.getByRole('status', { name: 'Result' });

const ENDINGS = { dies: 'Dies out', still: 'Stands still', oscillates: 'Oscillates', travels: 'Travels' };

async function pressCells(page, cells) {
  await board(page).focus();
  await page.keyboard.press('ArrowRight');
  const shown = await page
    .locator('.petri-board')
    .getByText(/^-?\d+, -?\d+$/)
    .textContent();
  let [atX, atY] = shown.split(', ').map(Number);
  for (const [x, y] of cells) {
    for (; atX !== x; atX += Math.sign(x - atX))
      await page.keyboard.press(x > atX ? 'ArrowRight' : 'ArrowLeft');
    for (; atY !== y; atY += Math.sign(y - atY)) await page.keyboard.press(y > atY ? 'ArrowDown' : 'ArrowUp');
    await page.keyboard.press('Enter');
  }
}

async function placePiece(page, { x, y, turns = 0 }) {
  await page.getByRole('group', { name: 'Pieces' }).getByRole('button').press('Enter');
  await expect(board(page)).toBeFocused();
  for (let left = turns; left > 0; left--) await page.keyboard.press(']');
  await page.getByRole('textbox', { name: 'x', exact: true }).fill(String(x));
  await page.getByRole('textbox', { name: 'y', exact: true }).fill(String(y));
  await page.keyboard.press('Enter');
}

/** Gives an answer to the task in sight, and has it checked, by the keyboard alone. */
export async function answerTask(page, { added, removed, next, placed, ending, choice }) {
  await expect(button(page, 'Check')).toBeVisible();
  if (placed) await placePiece(page, placed[0]);
  else if (ending) await page.getByRole('radio', { name: ENDINGS[ending] }).press('Space');
  else if (choice) await page.getByRole('radio').nth(choice).press('Space');
  else await pressCells(page, added ?? removed ?? next);
  await button(page, 'Check').press('Enter');
}
