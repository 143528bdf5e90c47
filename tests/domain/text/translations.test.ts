import { describe, expect, test } from 'vitest';
import { awaitsMessages, LANGUAGE_NAMES, loadLanguage } from '../../../domain/text/languages.ts';
import { msg, render } from '../../../domain/text/message.ts';
import { problem } from '../../../domain/text/problem.ts';
import { FILES, scan, USES } from './translations-source.ts';

const AREAS = ['common', 'workbench', 'dialogs', 'library', 'arena', 'messages'];
const PLURAL_FORMS = { en: 2, es: 2, ru: 3 };
const PLACEHOLDER = /\{(\w+)(?:\|([^{}]*))?\}/g;

const placeholders = (text) => [...text.matchAll(PLACEHOLDER)].map(([, name, forms]) => ({ name, forms }));
const shownValues = (text) =>
  placeholders(text)
    .flatMap(({ name, forms }) => (forms === undefined ? [name] : []))
    .sort((a, b) => a.localeCompare(b));

function isWellFormed(text, english, code) {
  const names = placeholders(english).map(({ name }) => name);
  return (
    text.trim() !== '' &&
    !/[{}]/.test(text.replace(PLACEHOLDER, '')) &&
    String(shownValues(text)) === String(shownValues(english)) &&
    placeholders(text).every(
      ({ name, forms }) =>
        names.includes(name) && (forms === undefined || forms.split('|').length === PLURAL_FORMS[code]),
    )
  );
}

/** Fails with the whole list, one item to a line. */
const expectNone = (faults) => expect(faults.length, `\n${[...new Set(faults)].join('\n')}\n`).toBe(0);

describe('the source', () => {
  test('sentences are told from Messages and from templates that are put together', () => {
    const { sentences, computed } = scan(
      'Example.tsx',
      "<p title={t(on ? 'On' : 'Off')}>{t(error.text)}{t(`A ${b}`)}{t('A' + b)}{t(text, {})}{msg(text)}</p>",
    );
    expect(sentences.map(({ text }) => text)).toEqual(['On', 'Off']);
    expect(computed).toHaveLength(4);
  });

  test('every template is a plain literal', () => {
    expectNone([...FILES.values()].flatMap(({ computed }) => computed));
  });

  test('every English template is well formed', () => {
    expectNone(USES.map(({ text }) => text).filter((text) => !isWellFormed(text, text, 'en')));
  });
});

describe.each(Object.keys(LANGUAGE_NAMES).filter((code) => code !== 'en'))('%s', async (code) => {
  const entries = [];
  for (const area of AREAS) {
    const { default: dictionary } = await import(`../../../domain/text/translations/${area}/${code}.ts`);
    entries.push(...Object.entries(dictionary).map(([english, text]) => ({ area, english, text })));
  }
  const areaOf = new Map(entries.map(({ english, area }) => [english, area]));
  const describeUse = ({ text, file, areas }) => `'${text}': '', // ${file}; add to ${areas.join(' or ')}`;

  test('no sentence is missing', () => {
    expectNone(USES.filter(({ text }) => !areaOf.has(text)).map(describeUse));
  });

  test('no sentence is left over, or stands in two areas', () => {
    const used = new Set(USES.map(({ text }) => text));
    expectNone(
      entries
        .filter(({ english, area }) => !used.has(english) || areaOf.get(english) !== area)
        .map(({ english, area }) => `${area}: ${english}`),
    );
  });

  test('each sentence is in an area that is loaded wherever it is used', () => {
    expectNone(
      USES.filter(({ text, areas }) => areaOf.has(text) && !areas.includes(areaOf.get(text))).map(
        describeUse,
      ),
    );
  });

  test('placeholders match, and plurals have all their forms', () => {
    expectNone(
      entries.filter(({ text, english }) => !isWellFormed(text, english, code)).map(({ text }) => text),
    );
  });

  test('the loader gives each area its own dictionary', async () => {
    for (const area of AREAS) {
      const wanted = entries.filter((entry) => entry.area === area || entry.area === 'common');
      expect((await loadLanguage(code, [area])).translations).toEqual(
        Object.fromEntries(wanted.map(({ english, text }) => [english, text])),
      );
    }
  });
});

test('a message waits for its dictionary, even inside a sentence that is there already', async () => {
  const [without, whole] = await Promise.all([loadLanguage('ru', ['workbench']), loadLanguage('ru', AREAS)]);
  const { text } = problem(msg('The pattern has no live cells.'), { line: 2, column: 3 });
  expect(awaitsMessages(msg('It gains {gain}.', { gain: 5 }), without)).toBe(false);
  expect(awaitsMessages(msg('It gains {gain}.', { gain: text }), without)).toBe(true);
  expect(awaitsMessages(msg('Not in any dictionary'), whole)).toBe(false);
  expect(awaitsMessages(text, await loadLanguage('en', []))).toBe(false);
  expect(render(text, whole)).toBe('Строка 2, столбец 3: В фигуре нет живых клеток.');
});
