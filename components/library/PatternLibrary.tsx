import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { Button } from '../ui/Button.tsx';
import { Scope, type StyleProps } from '../ui/Scope.tsx';
import { classes } from '../ui/classes.ts';

/** What `PatternLibrary` takes. */
export interface PatternLibraryProps extends StyleProps {
  /** Your own content, shown as a “My patterns” shelf. */
  children?: ReactNode;
}

type Loading = 'waiting' | 'failed' | { Shelves: ComponentType<{ children?: ReactNode }> };

/**
 * Named patterns to search, place on the board or open alone. It needs a `LifeProvider`, and scrolls within the
 * height that you give it. The catalogue is downloaded when it is first shown.
 * @example <LifeProvider><Board /><PatternLibrary style={{ width: 320, height: 480 }} /></LifeProvider>
 */
export function PatternLibrary({ className, style, children }: PatternLibraryProps) {
  const t = useTranslate();
  // A missing provider should be reported now, and not once the catalogue has arrived.
  useLifeStore();
  const [loading, setLoading] = useState<Loading>('waiting');
  useEffect(() => {
    if (loading === 'waiting') import('./Shelves.tsx').then(setLoading, () => setLoading('failed'));
  }, [loading]);

  return (
    <Scope
      role="group"
      aria-label={t('Pattern library')}
      className={classes('pt:flex pt:flex-col pt:overflow-hidden pt:bg-surface', className)}
      style={style}
    >
      {loading === 'waiting' && (
        <p role="status" className="pt:p-4 pt:text-muted">
          {t('Loading the library…')}
        </p>
      )}
      {loading === 'failed' && (
        <div className="pt:flex pt:flex-col pt:items-start pt:gap-3 pt:p-4">
          <p role="alert">
            {t('The library could not be loaded. Check your connection, then try again or reload the page.')}
          </p>
          <Button onClick={() => setLoading('waiting')}>{t('Try again')}</Button>
        </div>
      )}
      {typeof loading === 'object' && <loading.Shelves>{children}</loading.Shelves>}
    </Scope>
  );
}
