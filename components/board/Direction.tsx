import { Undo2 } from 'lucide-react';
import { memo } from 'react';
import type { ScriptMark } from '../../domain/view/index.ts';
import { useLife, useLifeStore, useTranslate, type Translate } from '../../hooks/react/index.ts';
import { isOnTrack, marksOf, returnToTrack } from '../../hooks/store/index.ts';
import { Button } from '../ui/Button.tsx';
import { classes, COVERING } from '../ui/classes.ts';

function placeInWords(t: Translate, mark: ScriptMark): string {
  const { text = '' } = mark;
  const place = `${mark.x}, ${mark.y}`;
  if (mark.isCaption) return text;
  if (mark.kind === 'label') return t('Label at {place}. {text}', { place, text });
  if (mark.kind === 'arrow')
    return t('Arrow from {place} to {tip}. {text}', { place, tip: `${mark.toX}, ${mark.toY}`, text });
  return t('Box of {size} cells at {place}. {text}', { size: `${mark.width}×${mark.height}`, place, text });
}

function markInWords(t: Translate, mark: ScriptMark): string {
  const { from = 0, to } = mark;
  const what = placeInWords(t, mark);
  if (to !== undefined) return t('{what} (generations {from} to {to})', { what, from, to });
  return from > 0 ? t('{what} (from generation {from})', { what, from }) : what;
}

/** For a screen reader. It lists the marks of every generation, so that it does not change while it is read. */
export const MarkList = memo(function MarkList() {
  const t = useTranslate();
  const marks = useLife(marksOf);
  if (marks.length === 0) return null;
  return (
    <ul aria-label={t('Marks on the board')} className="pt:sr-only">
      {marks.map((mark, index) => (
        // oxlint-disable-next-line react/no-array-index-key -- marks have no identity, and the items no state
        <li key={index}>{markInWords(t, mark)}</li>
      ))}
    </ul>
  );
});

/** Shown once the reader has looked round, even on a board without buttons. */
export function BackToView() {
  const t = useTranslate();
  const store = useLifeStore();
  if (!useLife((state) => state.track !== null && !isOnTrack(state) && !state.floating?.room)) return null;
  return (
    <div className={classes(COVERING, 'pt:pointer-events-auto pt:p-0.5')}>
      <Button small variant="quiet" icon={Undo2} onClick={() => returnToTrack(store)}>
        {t('Back to the framed view')}
      </Button>
    </div>
  );
}
