import { expect } from '@playwright/test';
import { board, button } from './life.ts';

export const link = (page, name) => page.getByRole('link', { name, exact: typeof name === 'string' });
export const result = (page) => page.getByRole('status', { name: 'Result' });

const ENDINGS = { dies: 'Dies out', still: 'Stands still', oscillates: 'Oscillates', travels: 'Travels' };

/** Goes from one cell to another with the arrow keys, and presses Enter there. */
async function pressAt(page, [fromX, fromY], [x, y]) {
  const keys = [
    ...Array(Math.abs(x - fromX)).fill(x > fromX ? 'ArrowRight' : 'ArrowLeft'),
    ...Array(Math.abs(y - fromY)).fill(y > fromY ? 'ArrowDown' : 'ArrowUp'),
  ];
  for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
}

async function pressCells(page, cells) {
  await board(page).last().press('ArrowRight');
  const shown = page
    .locator('.petri-board')
    .last()
    .getByText(/^-?\d+, -?\d+$/);
  const stops = [(await shown.textContent()).split(', ').map(Number), ...cells];
  for (const [i, cell] of cells.entries()) await pressAt(page, stops[i], cell);
}

async function placePiece(page, { x, y, turns = 0 }) {
  await page.getByRole('group', { name: 'Pieces' }).getByRole('button').press('Enter');
  await expect(board(page)).toBeFocused();
  for (let left = turns; left > 0; left--) await page.keyboard.press(']');
  const fields = page.getByRole('form', { name: 'Placing a pattern' }).locator('input');
  await pressAt(page, await fields.evaluateAll((all) => all.map(({ value }) => Number(value))), [x, y]);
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
