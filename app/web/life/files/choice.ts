import { create } from 'zustand';
import { showDialog } from '../dialogs.ts';
import type { Choice } from '../worker/choices.ts';

interface Choosing {
  readonly choices: readonly Choice[];
  readonly take: (index: number) => Promise<void>;
}

/** The patterns of a zip or a text, while the user chooses among them. */
export const useChoosing = create<Choosing>(() => ({ choices: [], take: async () => {} }));

export function offerChoice(choosing: Choosing): void {
  useChoosing.setState(choosing);
  showDialog('choice');
}
