import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { IconButton } from '../ui/Button.tsx';

interface ShownTools {
  /** Whether the bars of a selection and of a hovering pattern show their second row. */
  readonly moreTools: boolean;
  /** Until the user has chosen, the outcome is shown everywhere but over a random board. */
  readonly showsOutcome?: boolean;
}

/** They last as long as the page, so that each paste need not ask again. */
export const useShownTools = create<ShownTools>(() => ({ moreTools: false }));

/** A bar's second row. */
export function MoreTools({ children }: { children: ReactNode }) {
  const open = useShownTools(({ moreTools }) => moreTools);
  return open && children;
}

export function MoreToolsButton() {
  const t = useTranslate();
  const store = useLifeStore();
  const open = useShownTools(({ moreTools }) => moreTools);
  function toggle() {
    useShownTools.setState({ moreTools: !open });
    // The paste mode is chosen in this row, and must not stay in force while it is hidden.
    store.setState({ pasteMode: 'or' });
  }
  return <IconButton small icon={Ellipsis} label={t('More tools')} aria-expanded={open} onClick={toggle} />;
}
