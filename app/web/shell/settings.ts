import { create } from 'zustand';
import type { LanguageCode } from '../../../components/translations/languages.ts';
import { msg } from '../../../domain/text/message.ts';
import type { Theme } from '../../../hooks/react/appearance.tsx';
import { isOneOf, storedValue } from './stored.ts';

export interface Settings {
  readonly theme: Theme;
  readonly language: LanguageCode | 'browser';
}

export const storedSettings = storedValue<Settings>({
  key: 'petri.settings',
  version: 1,
  title: msg('Settings'),
  parse: ({ theme, language }) =>
    isOneOf(['system', 'light', 'dark'] as const, theme) &&
    isOneOf(['browser', 'en', 'es', 'ru'] as const, language)
      ? { theme, language }
      : undefined,
});

/** What both pages share. */
export const useSettings = create<Settings>(
  () => storedSettings.read() ?? { theme: 'system', language: 'browser' },
);

useSettings.subscribe((settings) => storedSettings.write(settings));
