import { Telescope } from 'lucide-react';
import { MenuItem } from '../../../components/ui/index.ts';
import { useTranslate } from '../../../hooks/react/index.ts';

/** The way to the search, for the menus of the other pages. */
export function SoupSearchItem() {
  const t = useTranslate();
  return (
    <MenuItem icon={Telescope} onSelect={() => location.assign('/search')}>
      {t('Soup search')}
    </MenuItem>
  );
}
