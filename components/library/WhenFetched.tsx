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
  return <p className="pt:text-muted">{t('Fetching its cells…')}</p>;
}
