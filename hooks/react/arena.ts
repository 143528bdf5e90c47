import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { ArenaState, ArenaStore } from '../store/arena/state.ts';

export const ArenaContext = createContext<ArenaStore | null>(null);

export function useArenaStore(): ArenaStore {
  const store = useContext(ArenaContext);
  if (!store) throw new Error('Render the arena’s components inside <ArenaContext.Provider>.');
  return store;
}

export const useArena = <T>(select: (state: ArenaState) => T): T => useStore(useArenaStore(), select);
