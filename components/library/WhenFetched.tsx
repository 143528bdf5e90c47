import type { ReactNode } from 'react';
import { useFetched, useTranslate } from '../../hooks/react/index.ts';
import { FieldError } from '../ui/fields.tsx';
import { NOT_LOADED } from '../ui/Deferred.tsx';

/** Shows its children once a pattern's cells have arrived. */
export function WhenFetched<T>({
  get,
  children,
}: {
  get: () => T | Promise<T>;
  children: (value: T) => ReactNode;
}) {
  const t = useTranslate();
  const { value, failed } = useFetched(get);
  if (value !== undefined) return children(value);
  if (failed) return <FieldError>{t(NOT_LOADED)}</FieldError>;
  // As tall as the buttons that take its place, so that a card which has scrolled into sight stays there.
  return (
    <p className="pt:h-9 pt:content-center pt:text-muted pt:pointer-coarse:h-12">
      {t('Fetching its cells…')}
    </p>
  );
}
