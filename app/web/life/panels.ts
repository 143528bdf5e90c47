import { create } from 'zustand';

/** From this width the library and the stats stand beside the board; below it they are bottom sheets. */
export const WIDE = '(min-width: 720px)';

interface Panels {
  readonly library: boolean;
  readonly stats: boolean;
}

export const usePanels = create<Panels>(() => ({
  library: false,
  stats: matchMedia(WIDE).matches,
}));

/** Only a large window has room for both panels. */
export function togglePanel(panel: 'library' | 'stats'): void {
  const crowded = !matchMedia('(min-width: 1100px)').matches;
  usePanels.setState((panels) => ({
    ...(crowded && { library: false, stats: false }),
    [panel]: !panels[panel],
  }));
}
