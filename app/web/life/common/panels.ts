import { create } from 'zustand';
import type { LifeStore } from '../../../../hooks/store/index.ts';

/** From this size the library and the stats are columns beside the board; below it they are sheets. */
export const WIDE = '(min-width: 720px) and (min-height: 480px)';

/** A phone on its side has no height to spare, so the tools, controls and sheets stand beside the board. */
export const LANDSCAPE_PHONE = '(min-width: 560px) and (max-height: 479.9px)';

/** Whether the tools fit in a rail. Buttons for fingers make it taller. */
export const RAIL_FITS = `${WIDE} and (min-height: 560px), ${WIDE} and (pointer: fine)`;

interface Panels {
  readonly library: boolean;
  readonly stats: boolean;
  readonly insteadOfStats: 'identity' | 'parts' | null;
}

export const usePanels = create<Panels>(() => ({
  library: false,
  stats: matchMedia(WIDE).matches,
  insteadOfStats: null,
}));

/** Only a large window has room for both panels. */
const ROOMY = '(min-width: 1100px)';

export function togglePanel(panel: 'library' | 'stats'): void {
  const crowded = !matchMedia(ROOMY).matches;
  usePanels.setState((panels) => ({
    ...(crowded && { library: false, stats: false }),
    [panel]: !panels[panel],
    insteadOfStats: panel === 'library' ? panels.insteadOfStats : null,
  }));
}

function showInsteadOfStats(insteadOfStats: Panels['insteadOfStats']): void {
  if (!usePanels.getState().stats) togglePanel('stats');
  usePanels.setState({ insteadOfStats });
}

export const showIdentity = (): void => showInsteadOfStats('identity');
export const showParts = (): void => showInsteadOfStats('parts');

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

/** A sheet would hide the board just when a pattern has been chosen for it. Returns the function that stops this. */
export const closeLibraryOnChoice = (store: LifeStore): (() => void) =>
  store.subscribe(({ doc, floating }, before) => {
    const chosen = doc !== before.doc || (floating && !before.floating);
    if (chosen && !matchMedia(WIDE).matches) usePanels.setState({ library: false });
  });

/** Whether the bar for labels, framing and loops is up. */
export const useDirecting = create(() => false);

export const showDirecting = (isUp: boolean): void => useDirecting.setState(isUp, true);
