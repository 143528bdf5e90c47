import { useEffect } from 'react';
import { useLifeStore } from '../../hooks/react/index.ts';
import type { Explanation } from '../../hooks/store/index.ts';

/** Draws an explanation over the board for as long as the component stays. Keep it stable between renders. */
export function useExplanation(explanation: Explanation | null | undefined): void {
  const store = useLifeStore();
  useEffect(() => {
    if (!explanation) return;
    store.setState(({ explanations }) => ({ explanations: [...explanations, explanation] }));
    return () =>
      store.setState(({ explanations }) => ({
        explanations: explanations.filter((shown) => shown !== explanation),
      }));
  }, [store, explanation]);
}
