import { Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, type LanguageCode } from '../../../components/translations/index.ts';
import { IconButton, Popover, Segmented, Select } from '../../../components/ui/index.ts';
import { useTranslate } from '../../../hooks/react/index.ts';
import { useSettings, type Settings } from './settings.ts';

/** Theme and language, followed by whatever the page adds. */
export function SettingsButton({ children }: { children?: ReactNode }) {
  const t = useTranslate();
  const settings = useSettings();
  const languages = Object.entries(LANGUAGE_NAMES).map(([code, label]) => ({
    value: code as LanguageCode,
    label,
  }));
  return (
    <Popover
      label={t('Settings')}
      align="end"
      trigger={<IconButton icon={Settings2} label={t('Settings')} tipAt="below-end" />}
    >
      <Segmented
        label={t('Theme')}
        value={settings.theme}
        options={[
          { value: 'system', label: t('System') },
          { value: 'light', label: t('Light') },
          { value: 'dark', label: t('Dark') },
        ]}
        onChange={(theme) => useSettings.setState({ theme })}
      />
      <Select<Settings['language']>
        label={t('Language')}
        value={settings.language}
        options={[{ value: 'browser', label: t('Same as the browser') }, ...languages]}
        onChange={(language) => useSettings.setState({ language })}
      />
      {children}
    </Popover>
  );
}
