import { button, openLife } from './support/life.ts';
import { expect, PHONE, test } from './support/test.ts';

/** The language of each dictionary that the page fetches, as it grows. */
function dictionaries(page) {
  const fetched = [];
  page.on('request', (request) =>
    fetched.push(...(request.url().match(/(?<=\/assets\/)(es|ru)(?=-)/g) ?? [])),
  );
  return fetched;
}

/** Keeps every text that the page ever shows, however briefly, while dictionaries arrive late. */
async function recordTexts(page) {
  await page.route(/\/assets\/(es|ru)-/, (route) => setTimeout(() => route.continue(), 300));
  await page.addInitScript(() => {
    window.shown = new Set();
    new MutationObserver(() => {
      const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) window.shown.add(walker.currentNode.data);
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate(() => [...window.shown]);
}

test.describe('in a German browser', () => {
  test.use({ locale: 'de-DE' });

  test('the page is in English until another language is chosen, which both pages remember', async ({
    page,
  }) => {
    const fetched = dictionaries(page);
    await openLife(page);
    await button(page, 'Settings').click();
    expect(fetched).toEqual([]);
    await page.getByRole('combobox', { name: 'Language' }).selectOption('es');
    await expect(button(page, 'Iniciar')).toBeVisible();
    await page.reload();
    await expect(button(page, 'Iniciar')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
    await expect(page).toHaveTitle('Petri: el juego de la vida');
    await page.goto('/arena');
    await expect(button(page, 'Jugar')).toBeVisible();
    expect(fetched).not.toContain('ru');
  });
});

test.describe('in a Russian browser', () => {
  test.use({ locale: 'ru-RU' });

  test('one dictionary serves every part, and English is never shown', async ({ page }) => {
    const [fetched, texts] = [dictionaries(page), await recordTexts(page)];
    await openLife(page);
    await expect(page.getByRole('status', { name: 'Вердикт' })).toContainText(/поколени/);
    await button(page, 'Поделиться').click();
    await expect(button(page, 'Копировать ссылку')).toBeVisible();
    await page.keyboard.press('Escape');
    await button(page, 'Как это работает').click();
    await expect(page.getByText('Теснота')).toBeVisible();
    expect(fetched).toEqual(['ru']);
    const shown = await texts();
    expect(shown).toContain('Теснота');
    for (const text of ['Start', 'Copy the link', 'Overcrowding']) expect(shown).not.toContain(text);
  });

  test('a change of language reaches a part that is open already', async ({ page }) => {
    await openLife(page);
    await button(page, 'Библиотека').click();
    await expect(button(page, 'Натюрморты')).toBeVisible();
    await button(page, 'Настройки').click();
    await page.getByRole('combobox', { name: 'Язык' }).selectOption('es');
    await expect(button(page, 'Vidas estáticas')).toBeVisible();
  });

  for (const path of ['/', '/embed']) {
    test(`an error on ${path} is translated, and never seen in English`, async ({ page }) => {
      const texts = await recordTexts(page);
      await page.goto(`${path}#pattern=nothing`);
      await expect(page.getByText('В библиотеке нет фигуры «nothing».')).toBeVisible();
      expect((await texts()).join()).not.toContain('has no pattern');
    });
  }

  test('an embedded board fetches one dictionary', async ({ page }) => {
    const fetched = dictionaries(page);
    await page.goto('/embed#pattern=glider');
    await expect(page.getByRole('link', { name: 'Открыть в Petri' })).toBeVisible();
    await expect(button(page, 'Пауза')).toBeVisible();
    expect(fetched).toEqual(['ru']);
  });

  test.describe('when no dictionary can be fetched', () => {
    test.use({ expectedErrors: [/Failed to load resource/] });

    test('the page works in English', async ({ page }) => {
      await page.route(/\/assets\/ru-/, (route) => route.abort());
      await openLife(page);
      await expect(button(page, 'Start')).toBeVisible();
    });
  });
});

for (const locale of ['es-MX', 'ru-RU']) {
  test.describe(`on a phone in ${locale}`, () => {
    test.use({ ...PHONE, locale });

    test('every button of every page is on the screen, with room for its label', async ({ page }) => {
      for (const path of ['/', '/arena', '/find', '/search']) {
        await page.goto(path);
        await expect(page.locator('html')).toHaveAttribute('lang', locale.slice(0, 2));
        const cramped = await page
          .getByRole('button')
          .evaluateAll((buttons) =>
            buttons
              .filter(
                (one) => one.getBoundingClientRect().right > 360 || one.scrollWidth > one.clientWidth + 1,
              )
              .map((one) => one.ariaLabel ?? one.textContent),
          );
        expect(cramped).toEqual([]);
      }
    });
  });
}
