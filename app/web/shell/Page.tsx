import { useEffect, type ReactNode } from 'react';
import { Banner, Button, Scope } from '../../../components/ui/index.ts';
import { useLanguage, useTranslate } from '../../../hooks/react/index.ts';
import { SettingsButton } from './SettingsButton.tsx';
import { dismissAlert, useAlerts } from './alerts.ts';

interface PageProps {
  current: 'life' | 'arena' | 'search';
  title: string;
  /** The page's own part of the header, between the links and the settings button. */
  header?: ReactNode;
  /** The page's own fields in the settings popover. */
  settings?: ReactNode;
  /** A row under the header, which alerts do not cover. */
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

  const links = [
    { page: 'life', href: '/', label: t('Life') },
    { page: 'arena', href: '/arena', label: t('Arena') },
    // The other pages lead to the search from their menus, which keeps their first screens calm.
    ...(current === 'search' ? [{ page: 'search', href: '/search', label: t('Soups') }] : []),
  ];
  return (
    <Scope className="pt:fixed pt:inset-0 pt:flex pt:flex-col pt:bg-surface">
      <header className="pt:flex pt:h-12 pt:shrink-0 pt:items-center pt:gap-1 pt:border-b pt:pr-1.5 pt:pl-3">
        <h1 className="pt:mr-1 pt:flex pt:shrink-0 pt:items-center pt:gap-2 pt:text-base pt:font-semibold pt:sm:mr-3">
          <img src="/icon.svg" alt="" width={24} height={24} />
          <span className="pt:max-sm:sr-only">Petri</span>
        </h1>
        <nav aria-label={t('Games')} className="pt:flex">
          {links.map(({ page, href, label }) => (
            <a
              key={page}
              href={href}
              aria-current={page === current ? 'page' : undefined}
              className="pt:flex pt:items-center pt:justify-center pt:pointer-coarse:min-h-11 pt:pointer-coarse:min-w-11 pt:rounded-lg pt:px-2 pt:py-1.5 pt:font-medium pt:text-muted pt:no-underline pt:hover:text-ink pt:aria-[current]:bg-ink/7 pt:aria-[current]:text-ink pt:sm:px-2.5"
            >
              {label}
            </a>
          ))}
        </nav>
        <div className="pt:flex pt:min-w-0 pt:flex-1 pt:items-center pt:justify-end pt:gap-1">{header}</div>
        <SettingsButton>{settings}</SettingsButton>
      </header>
      {subheader}
      <main className="pt:relative pt:flex pt:min-h-0 pt:flex-1 pt:flex-col">
        {children}
        <div className="pt:pointer-events-none pt:absolute pt:inset-x-2 pt:top-2 pt:z-40 pt:flex pt:flex-col pt:items-center pt:gap-2">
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
      </main>
    </Scope>
  );
}
