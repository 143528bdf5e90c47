import { createContext, useContext, useEffect, useState } from 'react';

export type Toolkit = typeof import('../tools/toolkit.ts');

/** A page that needs the tools from its first picture on gives them here. */
export const ToolkitContext = createContext<Toolkit | undefined>(undefined);

/** The tools beyond freehand drawing, once they have arrived. If they cannot be fetched, the board works without. */
export function useToolkit(wanted: boolean): Toolkit | undefined {
  const [toolkit, setToolkit] = useState(useContext(ToolkitContext));
  useEffect(() => {
    if (wanted && !toolkit) import('../tools/toolkit.ts').then(setToolkit, () => {});
  }, [wanted, toolkit]);
  return toolkit;
}
