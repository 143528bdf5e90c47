import { button } from './life.ts';

export const answers = (page) => page.getByRole('list', { name: 'Answers' }).getByRole('listitem');

/** Fills in the form's fields by their labels, and presses Find. */
export async function askFor(page, fields) {
  await page.getByText('More options').click();
  for (const [name, value] of Object.entries(fields)) {
    if (name === 'Symmetry') await page.getByRole('combobox', { name }).selectOption(value);
    else await page.getByRole('textbox', { name, exact: true }).fill(String(value));
  }
  await button(page, 'Find').click();
}
