import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { IconButton } from '../ui/Button.tsx';
import { Deferred } from '../ui/Deferred.tsx';
import { useShownTools } from './shown-tools.ts';

const close = () => useShownTools.setState({ moreTools: false });

/** A bar's second row, which is fetched when it is first opened. */
export function MoreTools({ children }: { children: ReactNode }) {
  const open = useShownTools(({ moreTools }) => moreTools);
  return open && <Deferred onFailure={close}>{children}</Deferred>;
}

export function MoreToolsButton() {
  const t = useTranslate();
  const store = useLifeStore();
  const open = useShownTools(({ moreTools }) => moreTools);
  function toggle() {
    useShownTools.setState({ moreTools: !open });
    // A mode that is out of sight would make the next paste a surprise.
    store.setState({ pasteMode: 'or' });
  }
  return <IconButton small icon={Ellipsis} label={t('More tools')} aria-expanded={open} onClick={toggle} />;
}
