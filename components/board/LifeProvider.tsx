import { useEffect, useState, type ReactNode } from 'react';
import { LifeContext, useBoardProps, type LifeProps } from '../../hooks/react/index.ts';
import { createLifeStore, startClock, watchTask, type LifeStore } from '../../hooks/store/index.ts';
import { AppearanceProvider, type AppearanceProps } from '../ui/AppearanceProvider.tsx';

/** Every prop is optional. */
export interface LifeProviderProps extends LifeProps, AppearanceProps {
  children?: ReactNode;
}

/** A child's effects run before its parent's. As the first child, this fills the board before the others use it. */
function StoreEffects({ store, props }: { store: LifeStore; props: LifeProps }) {
  useBoardProps(store, props, true);
  useEffect(() => startClock(store), [store]);
  useEffect(() => watchTask(store), [store]);
  return null;
}

/**
 * Holds one board's state for everything inside it. It renders no element of its own.
 * @example <LifeProvider pattern="bo$2bo$3o!"><Board /><Controls /><StatsPanel /></LifeProvider>
 */
export function LifeProvider({ theme, language, children, ...props }: LifeProviderProps) {
  const [store] = useState(() => createLifeStore());
  return (
    <LifeContext.Provider value={store}>
      <StoreEffects store={store} props={props} />
      <AppearanceProvider theme={theme} language={language}>
        {children}
      </AppearanceProvider>
    </LifeContext.Provider>
  );
}
