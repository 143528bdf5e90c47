import { create } from 'zustand';

/** The patterns of a zip, while the user chooses among them. */
export const useZipChoice = create<{ paths: readonly string[]; open: (path: string) => Promise<void> }>(
  () => ({
    paths: [],
    open: async () => {},
  }),
);
