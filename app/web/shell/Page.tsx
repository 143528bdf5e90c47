import { useEffect, type ReactNode } from 'react';
import { Banner, Button, Scope } from '../../../components/ui/index.ts';
import { useLanguage, useTranslate } from '../../../hooks/react/index.ts';
import { Navigation, type PageName } from './Navigation.tsx';
import { SettingsButton } from './SettingsButton.tsx';
import { dismissAlert, useAlerts } from './alerts.ts';

interface PageProps {
  current: PageName;
  title: string;
  /** The page's own part of the header, between the links and the settings button. */
  header?: ReactNode;
  /** The page's own fields in the settings popover. */
  settings?: ReactNode;
  /** A row under the header. */
  subheader?: ReactNode;
  children: ReactNode;
}

/** The frame of the pages. It fills the window, and its children fill what the header leaves. */
export function Page({ current, title, header, settings, subheader, children }: PageProps) {
  const t = useTranslate();
  const { code } = useLanguage();
  const alerts = useAlerts();
  useEffect(() => {
    document.documentElement.lang = code;
    document.title = title;
  }, [code, title]);

  return (
    <Scope className="pt:fixed pt:inset-0 pt:flex pt:flex-col pt:bg-surface">
      <header className="pt:flex pt:min-h-12 pt:shrink-0 pt:items-center pt:gap-1 pt:border-b pt:pr-1.5 pt:pl-3">
        <h1 className="pt:mr-1 pt:flex pt:shrink-0 pt:items-center pt:gap-2 pt:text-base pt:font-semibold pt:sm:mr-3">
          <img src="/icon.svg" alt="" width={24} height={24} />
          <span className="pt:max-sm:sr-only">Petri</span>
        </h1>
        <Navigation current={current} />
        <div className="pt:flex pt:min-w-0 pt:flex-1 pt:items-center pt:justify-end pt:gap-1">{header}</div>
        <SettingsButton>{settings}</SettingsButton>
      </header>
      {subheader}
      <main className="pt:relative pt:flex pt:min-h-0 pt:flex-1 pt:flex-col">
        <div className="pt:z-40 pt:flex pt:max-h-1/2 pt:shrink-0 pt:flex-col pt:items-center pt:gap-2 pt:overflow-y-auto pt:border-b pt:bg-sunken pt:p-2 pt:*:shrink-0 pt:empty:hidden">
          {alerts.map((alert) => (
            <Banner
              key={alert.text.template}
              tone={alert.tone}
              onDismiss={() => dismissAlert(alert)}
              actions={
                alert.action && (
                  <Button
                    small
                    onClick={() => {
                      dismissAlert(alert);
                      alert.action?.run();
                    }}
                  >
                    {t(alert.action.label)}
                  </Button>
                )
              }
            >
              {t(alert.text)}
            </Banner>
          ))}
        </div>
        {children}
      </main>
    </Scope>
  );
}
