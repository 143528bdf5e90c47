import { useEffect } from 'react';
import { refreshCollection, useCollection } from './patterns.ts';

/** My patterns, read now and again whenever the user comes back from another tab. */
export function usePatterns() {
  useEffect(() => {
    const refresh = () => void refreshCollection();
    refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  return useCollection();
}
