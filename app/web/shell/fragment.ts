import { useSyncExternalStore } from 'react';

function onHashChange(changed: () => void) {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

/** The fragment of the page's address, with its `#`. */
export const useFragment = (): string => useSyncExternalStore(onHashChange, () => location.hash);
