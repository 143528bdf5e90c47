import { msg } from '../../../domain/text/index.ts';
import { reportFailedPart } from '../shell/offline.ts';
import { showIdentity } from './panels.ts';
import type { LifeStore } from '../../../hooks/store/index.ts';

type Actions = typeof import('./building-actions.ts');

/** The actions need the engine, so they are fetched with the first such key. */
const lazily =
  (run: (actions: Actions, store: LifeStore, index: number) => void) => (store: LifeStore, index: number) => {
    const { floating, selection } = store.getState();
    if (floating || selection)
      import('./building-actions.ts').then((actions) => run(actions, store, index), reportFailedPart);
  };

export const BUILDING_SHORTCUTS = [
  { keys: ['O'], label: msg('Identify the object'), run: showIdentity },
  {
    keys: ['J', 'K'],
    label: msg('Step the selection back or forward'),
    run: lazily(({ stepShape }, store, index) => stepShape(store, index ? 'forward' : 'back')),
  },
  {
    keys: ['Z', 'A'],
    label: msg('Nudge a ship along its lane'),
    run: lazily(({ nudgeShip }, store, index) => nudgeShip(store, index ? 'ahead' : 'back')),
  },
  {
    keys: ['Q', 'W'],
    label: msg('Nudge a ship to the next lane'),
    run: lazily(({ nudgeShip }, store, index) => nudgeShip(store, index ? 'right' : 'left')),
  },
  {
    keys: ['U'],
    label: msg('Shrink to its cells'),
    run: lazily(({ shrinkSelection }, store) => shrinkSelection(store)),
  },
];
