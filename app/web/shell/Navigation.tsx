import { ChevronDown } from 'lucide-react';
import { msg } from '../../../domain/text/index.ts';
import { useMediaQuery, useTranslate } from '../../../hooks/react/index.ts';
import { Button, classes, Popover } from '../../../components/ui/index.ts';

const PAGES = {
  life: { href: '/', label: msg('Play'), about: msg('Draw cells and watch them live') },
  learn: { href: '/learn', label: msg('Learn'), about: msg('A course of small tasks, and puzzles') },
  find: { href: '/find', label: msg('Find'), about: msg('Order a ship or an oscillator') },
  search: { href: '/search', label: msg('Search'), about: msg('Sift random boards for rare objects') },
  arena: { href: '/arena', label: msg('Arena'), about: msg('Eat, grow and outlast the others') },
};

export type PageName = keyof typeof PAGES;

/** Below this width a row of links would crowd out the page's own buttons. */
const ROW_FITS = '(min-width: 900px)';

const LINK =
  'pt:flex pt:flex-col pt:justify-center pt:rounded-lg pt:px-2.5 pt:py-1.5 pt:font-medium pt:no-underline pt:pointer-coarse:min-h-11 pt:aria-[current]:bg-ink/7 pt:aria-[current]:text-ink';

/** The links to the pages: a row, or in a narrow window a list under the name of the current one. */
export function Navigation({ current }: { current: PageName }) {
  const t = useTranslate();
  const isRow = useMediaQuery(ROW_FITS);
  const links = Object.entries(PAGES).map(([page, { href, label, about }]) => (
    <a
      key={page}
      href={href}
      title={isRow ? t(about) : undefined}
      aria-current={page === current ? 'page' : undefined}
      className={classes(LINK, isRow ? 'pt:text-muted pt:hover:text-ink' : 'pt:text-ink pt:hover:bg-ink/7')}
    >
      {t(label)} {!isRow && <span className="pt:text-xs pt:font-normal pt:text-muted">{t(about)}</span>}
    </a>
  ));
  const here = t(PAGES[current].label);
  const trigger = (
    <Button variant="quiet" aria-label={`${t('Pages')}: ${here}`} className="pt:gap-1 pt:px-2">
      {here}
      <ChevronDown size={16} aria-hidden className="pt:text-muted" />
    </Button>
  );
  return (
    <nav aria-label={t('Pages')} className="pt:flex">
      {isRow ? (
        links
      ) : (
        <Popover label={t('Pages')} align="start" trigger={trigger} className="pt:w-max pt:p-1.5">
          {links}
        </Popover>
      )}
    </nav>
  );
}
