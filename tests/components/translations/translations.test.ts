import { describe, expect, test } from 'vitest';
import { fetchLanguage, LANGUAGE_NAMES } from '../../../components/translations/languages.ts';
import { addLearnDictionaries } from '../../../components/translations/learn.ts';
import { msg, render } from '../../../domain/text/message.ts';
import { problem } from '../../../domain/text/problem.ts';
import { FILES, scan, USES } from './sentences.ts';

addLearnDictionaries();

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
    expect(sentences).toEqual(['On', 'Off']);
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
  const { translations } = await fetchLanguage(code);
  const { default: common } = await import(`../../../components/translations/${code}.ts`);
  const { default: learn } = await import(`../../../components/translations/${code}/learn/index.ts`);
  const sentencesIn = (files) => Object.values(files).flatMap((file) => Object.keys(file));

  test('no sentence is missing', () => {
    const missing = USES.filter(({ text }) => !Object.hasOwn(translations, text));
    expectNone(missing.map(({ text, file }) => `'${text}': '', // ${file}`));
  });

  test('no sentence is left over', () => {
    const used = new Set(USES.map(({ text }) => text));
    expectNone(Object.keys(translations).filter((english) => !used.has(english)));
  });

  test('no sentence stands in two files', () => {
    const all = [common, learn].flatMap(sentencesIn);
    expectNone(all.filter((english, i) => all.indexOf(english) !== i));
  });

  test('what only /learn loads is used nowhere else', () => {
    const own = new Set(sentencesIn(learn));
    const strays = USES.filter(({ text, file }) => own.has(text) && !file.includes('/learn/'));
    expectNone(strays.map(({ text, file }) => `Move '${text}' out of ${code}/learn/, for ${file}`));
  });

  test('placeholders match, and plurals have all their forms', () => {
    const faulty = Object.entries(translations).filter(
      ([english, text]) => !isWellFormed(text, english, code),
    );
    expectNone(faulty.map(([, text]) => text));
  });
});

test('a message inside a message is translated too', async () => {
  const { text } = problem(msg('The pattern has no live cells.'), { line: 2, column: 3 });
  expect(render(text, await fetchLanguage('ru'))).toBe('Строка 2, столбец 3: В фигуре нет живых клеток.');
});
