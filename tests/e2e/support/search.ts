import { expect } from '@playwright/test';
import { chooseFile, downloaded } from './files.ts';
import { button, chooseFromMenu, figure } from './life.ts';

export const soupsShown = async (page) =>
  Number((await figure(page, 'Soups').textContent()).replace(/\D/g, ''));

export async function searchUntil(page, soups) {
  await button(page, 'Start').click();
  await expect.poll(() => soupsShown(page), { timeout: 60_000 }).toBeGreaterThanOrEqual(soups);
  await button(page, 'Pause').click();
}

export async function exportedHaul(page) {
  const { text } = await downloaded(page, () => chooseFromMenu(page, 'Export the search'));
  return JSON.parse(text);
}

export const importFile = (page, text) =>
  chooseFile(page, () => chooseFromMenu(page, 'Import a search…'), 'haul.json', text);
