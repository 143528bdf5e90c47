import { X } from 'lucide-react';
import { useLife, useTranslate } from '../../../../hooks/react/index.ts';
import { BoardObjectCard } from '../../../../components/objects/index.ts';
import { IconButton } from '../../../../components/ui/index.ts';
import { usePanels } from '../common/panels.ts';

/** It takes the place of the stats. A sheet has a heading and a Close button of its own. */
export function IdentifyContent({ sheet }: { sheet: boolean }) {
  const t = useTranslate();
  const hasSelection = useLife(({ selection }) => selection !== null);
  return (
    <div
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
      tabIndex={0}
      className="pt:min-h-0 pt:flex-1 pt:overflow-y-auto pt:px-4 pt:pb-4 pt:-outline-offset-2"
    >
      {!sheet && (
        <div className="pt:-mr-2 pt:flex pt:items-center pt:justify-between pt:pt-1.5 pt:pb-1">
          <h2 className="pt:text-xs pt:font-semibold pt:text-muted">
            {hasSelection ? t('What the selection is') : t('What the board holds')}
          </h2>
          <IconButton
            small
            icon={X}
            label={t('Back to the stats')}
            tipAt="below-end"
            onClick={() => usePanels.setState({ identify: false })}
          />
        </div>
      )}
      <BoardObjectCard />
    </div>
  );
}
