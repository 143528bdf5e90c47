import { afterEach, expect, test, vi } from 'vitest';
import { useAlerts } from '../../../../app/web/shell/alerts.ts';
import { storedSettings, useSettings } from '../../../../app/web/shell/settings.ts';
import { render } from '../../../../domain/text/message.ts';
import version1 from './fixtures/settings-v1.json?raw';

const KEY = 'petri.settings';
const light = { theme: 'light', language: 'en' };
const latestAlert = () => render(useAlerts.getState().at(-1).text);

afterEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
});

test('version 1 opens whole, and is what gets written', () => {
  localStorage.setItem(KEY, version1);
  expect(storedSettings.read()).toEqual({ theme: 'dark', language: 'ru' });
  storedSettings.write(storedSettings.read());
  expect(localStorage.getItem(KEY)).toBe(version1.trim());
});

test('a change of theme leaves the language that another tab chose', () => {
  localStorage.setItem(KEY, version1);
  useSettings.setState({ theme: 'light' });
  expect(storedSettings.read()).toEqual({ theme: 'light', language: 'ru' });
});

test('a tab follows the settings of another', () => {
  localStorage.setItem(KEY, version1);
  dispatchEvent(new StorageEvent('storage', { key: KEY }));
  expect(useSettings.getState()).toEqual({ theme: 'dark', language: 'ru' });
});

test.each(['{"version":1,"the', 'null', '{"version":1,"theme":"plaid"}'])(
  'damaged settings (%s) are kept aside',
  (text) => {
    localStorage.setItem(KEY, text);
    expect(storedSettings.read()).toBeUndefined();
    expect(latestAlert()).toMatch(/Settings.*damaged/);
    storedSettings.write(light);
    expect(storedSettings.read()).toEqual(light);
    expect(Object.values(localStorage)).toContain(text);
  },
);

test('settings from a newer release are not overwritten', () => {
  localStorage.setItem(KEY, '{"version":2}');
  storedSettings.write(light);
  expect(localStorage.getItem(KEY)).toBe('{"version":2}');
  expect(latestAlert()).toMatch(/newer/);
});

test.each([
  ['QuotaExceededError', /full/],
  ['SecurityError', /blocking/],
])('%s gets a message', (name, message) => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', name);
  });
  storedSettings.write(light);
  expect(latestAlert()).toMatch(message);
});
