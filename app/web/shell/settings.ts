import * as v from 'valibot';
import { create } from 'zustand';
import { msg } from '../../../domain/text/index.ts';
import { storedValue } from './storage.ts';

const Settings = v.object({
  theme: v.picklist(['system', 'light', 'dark']),
  language: v.picklist(['browser', 'en', 'es', 'ru']),
});

export type Settings = v.InferOutput<typeof Settings>;

/** Undefined where the browser decides. */
export const chosenLanguage = ({ language }: Settings) => (language === 'browser' ? undefined : language);

export const storedSettings = storedValue({
  key: 'petri.settings',
  version: 1,
  title: msg('Settings'),
  schema: Settings,
});

/** What all pages and tabs share. */
export const useSettings = create<Settings>(
  () => storedSettings.read() ?? { theme: 'system', language: 'browser' },
);

useSettings.subscribe((settings, before) => {
  const { theme, language } = settings;
  if (theme !== before.theme) storedSettings.update({ theme }, settings);
  if (language !== before.language) storedSettings.update({ language }, settings);
});

storedSettings.onChangeElsewhere(useSettings.setState);
