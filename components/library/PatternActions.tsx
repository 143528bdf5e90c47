import { Maximize2, Stamp } from 'lucide-react';
import { useContext, type ReactNode } from 'react';
import { nameOfRule } from '../../domain/rules/index.ts';
import { excerpt } from '../../domain/text/index.ts';
import { treeOf, treeUnderRule } from '../../domain/world/index.ts';
import { ReplaceBoardContext, useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { float, open, type Opening, type Start } from '../../hooks/store/index.ts';
import { Button } from '../ui/Button.tsx';

interface PatternActionsProps {
  start: Start;
  opening?: Opening;
  /** More buttons for the same row. */
  children?: ReactNode;
}

/** Place and Open, with a warning when the board's rule is not the pattern's. */
export function PatternActions({ start, opening, children }: PatternActionsProps) {
  const t = useTranslate();
  const store = useLifeStore();
  const replaceBoard = useContext(ReplaceBoardContext);
  const { notation } = start.world.rule;
  const foreign = useLife(({ world }) => world.rule.notation !== notation);
  const ruleName = nameOfRule(notation);
  const cellsToPlace = () =>
    treeUnderRule(treeOf(start.world), start.world.rule, store.getState().world.rule);
  return (
    <>
      {foreign && (
        <p className="pt:rounded-md pt:bg-sunken pt:px-2 pt:py-1.5 pt:wrap-anywhere">
          {t('Made for {rule}. Open switches to that rule; Place keeps the board’s.', {
            rule: ruleName && ruleName !== notation ? `${ruleName} (${notation})` : excerpt(notation),
          })}
        </p>
      )}
      <div className="pt:flex pt:flex-wrap pt:gap-1.5 pt:pt-1">
        <Button
          small
          icon={Stamp}
          variant={foreign ? 'outline' : 'primary'}
          title={t('Add it to the present board')}
          className="pt:grow"
          onClick={() => float(store, cellsToPlace(), start.about?.name)}
        >
          {t('Place')}
        </Button>
        <Button
          small
          icon={Maximize2}
          variant={foreign ? 'primary' : 'outline'}
          title={t('Replace the board with this pattern alone')}
          className="pt:grow"
          onClick={() => replaceBoard(() => open(store, start, opening))}
        >
          {t('Open')}
        </Button>
        {children}
      </div>
    </>
  );
}
