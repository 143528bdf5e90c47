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
const ROOMY = '(min-width: 1100px)';

export function togglePanel(panel: 'library' | 'stats'): void {
  const crowded = !matchMedia(ROOMY).matches;
  usePanels.setState((panels) => ({
    ...(crowded && { library: false, stats: false }),
    [panel]: !panels[panel],
  }));
}

/** Closes what a shrinking window has no room for, until the returned function is called. */
export function fitPanelsToWindow(): () => void {
  const listening = new AbortController();
  const closeBelow = (query: string, close: (panels: Panels) => Partial<Panels>) =>
    matchMedia(query).addEventListener(
      'change',
      ({ matches }) => matches || usePanels.setState(close),
      listening,
    );
  closeBelow(ROOMY, ({ library, stats }) => ({ library: library && !stats }));
  // A column would turn into a sheet, which hides the controls.
  closeBelow(WIDE, () => ({ library: false, stats: false }));
  return () => listening.abort();
}
