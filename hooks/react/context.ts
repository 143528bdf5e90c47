import { createContext, useContext, useEffect, useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import type { RuleFile } from '../../domain/rules/index.ts';
import type { LifeState, LifeStore } from '../store/state.ts';

export const LifeContext = createContext<LifeStore | null>(null);

/** Shows what lives in the board's rule. The rule menu offers that only where a page provides it. */
export const ShowPortraitContext = createContext<(() => void) | null>(null);

/** Brings up the means to change the board's loop, where a page has them. */
export const EditLoopContext = createContext<(() => void) | null>(null);

/** Takes the task off the board, where a page has other things to do with it. */
export const LeaveTaskContext = createContext<(() => void) | null>(null);

/** Reads the user's rule files for the rule menu, where a page keeps them. */
export const KeptRulesContext = createContext<(() => Promise<readonly RuleFile[]>) | null>(null);

/**
 * The document of a board that can be moved to another window. Its observers belong to one window, and restart when
 * this changes.
 */
export const OwnerDocumentContext = createContext<Document | null>(null);

export function useLifeStore(): LifeStore {
  const store = useContext(LifeContext);
  if (!store) {
    throw new Error(
      'Petri: this component or hook needs a board’s state. Put it inside <LifeProvider>, beside the <Board>.',
    );
  }
  return store;
}

/** Renders again only when the selected value changes, so select a field or a primitive and never a new object. */
export const useLife = <T>(select: (state: LifeState) => T): T => useStore(useLifeStore(), select);

// React 18 warns about layout effects on a server.
export const useEffectBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;
