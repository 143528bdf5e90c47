import { ChevronUp, LibraryBig, PanelRight } from 'lucide-react';
import { useTranslate } from '../../../../hooks/react/index.ts';
import { useVerdictText } from '../../../../components/stats/index.ts';
import { Button, IconButton } from '../../../../components/ui/index.ts';
import { togglePanel, usePanels } from '../common/panels.ts';

export function LibraryButton() {
  const t = useTranslate();
  const open = usePanels(({ library }) => library);
  return (
    <Button
      icon={LibraryBig}
      tip={t('Library')}
      shortcut="P"
      tipAt="below-start"
      aria-expanded={open}
      onClick={() => togglePanel('library')}
    >
      {t('Library')}
    </Button>
  );
}

export function StatsButton() {
  const t = useTranslate();
  const open = usePanels(({ stats }) => stats);
  return (
    <IconButton
      icon={PanelRight}
      label={t('Stats')}
      shortcut="T"
      tipAt="below"
      aria-pressed={open}
      onClick={() => togglePanel('stats')}
    />
  );
}

/** On a phone the verdict stays in sight, as the button that opens the stats. */
export function SheetButtons() {
  const t = useTranslate();
  const headline = t(useVerdictText().headline);
  return (
    <div className="pt:flex pt:gap-1.5 pt:px-2 pt:pb-2">
      <LibraryButton />
      <Button
        className="pt:min-w-0 pt:flex-1 pt:pr-2"
        aria-label={`${t('Stats')}: ${headline}`}
        onClick={() => togglePanel('stats')}
      >
        <span
          aria-live="polite"
          className="pt:flex-1 pt:text-left pt:text-xs pt:leading-tight pt:whitespace-normal pt:line-clamp-2"
        >
          {headline}
        </span>
        <ChevronUp size={16} aria-hidden />
      </Button>
    </div>
  );
}
