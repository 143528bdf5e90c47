import type { LifeStore } from '../../../../hooks/store/index.ts';
import { reportFailedPart } from '../../shell/offline.ts';

/** Fetches the code for several boards, and runs one of its actions. */
export function runBoardAction(store: LifeStore, name: 'newBoard' | 'switchToNext'): void {
  import('../saving/several-boards.ts').then((actions) => actions[name](store), reportFailedPart);
}
