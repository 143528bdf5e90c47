import { useEffect, useState } from 'react';

export type Toolkit = typeof import('../tools/toolkit.ts');

/** The tools beyond freehand drawing, once they have arrived. If they cannot be fetched, the board works without. */
export function useToolkit(wanted: boolean): Toolkit | undefined {
  const [toolkit, setToolkit] = useState<Toolkit>();
  useEffect(() => {
    if (wanted) import('../tools/toolkit.ts').then(setToolkit, () => {});
  }, [wanted]);
  return toolkit;
}
