import { create } from 'zustand';

interface ShownTools {
  /** Whether the bars of a selection and of a hovering pattern show their second row. */
  readonly moreTools: boolean;
  /** Until the user has chosen, the outcome is shown everywhere but over a random board. */
  readonly showsOutcome?: boolean;
}

/** They last as long as the page, so that each paste need not ask again. */
export const useShownTools = create<ShownTools>(() => ({ moreTools: false }));
