import { create } from 'zustand';

/** A pattern that names a rule which the page lacks. `open` tries it again. */
export const useAwaitedRule = create<{ name: string; open: () => Promise<void> } | null>(() => null);
