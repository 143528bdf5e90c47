import type { Turn } from '../../domain/cells/index.ts';
import { cancelFloating, dropFloating, turnFloating, type LifeStore } from '../../hooks/store/index.ts';
import { keyOf } from './keys.ts';

export const TURN_KEYS: Readonly<Record<string, Turn>> = {
  '[': 'anticlockwise',
  ']': 'clockwise',
  x: 'flipHorizontal',
  y: 'flipVertical',
};

/** What a key does to the shape that hovers, if there is one. */
export function floatingCommand(store: LifeStore, event: KeyboardEvent): (() => void) | undefined {
  if (!store.getState().floating) return undefined;
  const key = keyOf(event);
  if (key === 'Enter') return () => dropFloating(store, event.shiftKey);
  if (key === 'Escape') return () => cancelFloating(store);
  const turn = TURN_KEYS[key];
  return turn && (() => turnFloating(store, turn));
}
