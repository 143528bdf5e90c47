import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useTranslate } from '../../hooks/react/index.ts';
import { FieldError } from '../ui/fields.tsx';
import { NOT_LOADED } from '../ui/Deferred.tsx';

/** What a function gives, at once or later. Undefined while it waits, and `failed` if it rejects. Keep it stable. */
export function useFetched<T>(get?: () => T | Promise<T>): { value?: T; failed?: boolean } {
  const given = useMemo(() => get?.(), [get]);
  const [settled, setSettled] = useState<{ given: unknown; value?: T; failed?: boolean }>();
  useEffect(() => {
    if (!(given instanceof Promise)) return undefined;
    let isWanted = true;
    given.then(
      (value: T) => isWanted && setSettled({ given, value }),
      () => isWanted && setSettled({ given, failed: true }),
    );
    return () => void (isWanted = false);
  }, [given]);
  if (!(given instanceof Promise)) return { value: given };
  return settled?.given === given ? settled : {};
}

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
