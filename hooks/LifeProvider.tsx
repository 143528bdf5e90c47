import { useEffect, useState, type ReactNode } from 'react';
import { AppearanceProvider, type AppearanceProps } from './appearance.tsx';
import { LifeContext } from './context.ts';
import { startClock } from './store/clock.ts';
import { createLifeStore } from './store/state.ts';
import { useBoardProps, type LifeProps } from './use-board-props.ts';

export interface LifeProviderProps extends LifeProps, AppearanceProps {
  children?: ReactNode;
}

/**
 * Holds one board's state for everything inside it. It renders no element of its own.
 * @example <LifeProvider pattern="bo$2bo$3o!"><Board /><Controls /><StatsPanel /></LifeProvider>
 */
export function LifeProvider({ theme, language, children, ...props }: LifeProviderProps) {
  const [store] = useState(() => createLifeStore());
  useBoardProps(store, props, true);
  useEffect(() => startClock(store), [store]);
  return (
    <LifeContext.Provider value={store}>
      <AppearanceProvider theme={theme} language={language}>
        {children}
      </AppearanceProvider>
    </LifeContext.Provider>
  );
}
