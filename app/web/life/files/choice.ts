import { create } from 'zustand';
import { showDialog } from '../dialogs.ts';
import type { Choice } from '../worker/choices.ts';

interface PendingChoice {
  readonly choices: readonly Choice[];
  readonly take: (index: number) => Promise<void>;
}

/** The patterns of a zip or a text, while the user chooses among them. */
export const usePendingChoice = create<PendingChoice>(() => ({ choices: [], take: async () => {} }));

export function offerChoice(pending: PendingChoice): void {
  usePendingChoice.setState(pending);
  showDialog('choice');
}
