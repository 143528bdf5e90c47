import { OctagonPause, Repeat } from 'lucide-react';
import { useContext } from 'react';
import type { Direction } from '../../domain/view/index.ts';
import { EditLoopContext, useLife, useTranslate, type Translate } from '../../hooks/react/index.ts';
import { chosenLoop } from '../../hooks/store/index.ts';
import { classes } from '../ui/classes.ts';

const BADGE =
  'pt:flex pt:h-7 pt:max-w-[45%] pt:shrink-0 pt:items-center pt:gap-1.5 pt:rounded-md pt:bg-accent-soft pt:px-2 pt:text-xs pt:font-medium pt:text-accent';

function wordsFor(t: Translate, loop: NonNullable<Direction['loop']>): string {
  if (loop === 'period') return t('Loops a period');
  const { from = 0, to, stop = 0 } = loop;
  return to === undefined ? t('Stops at {stop}', { stop }) : t('Loops {from}–{to}', { from, to: to - 1 });
}

/** Says why playback turns back or pauses by itself. */
export function LoopBadge() {
  const t = useTranslate();
  const loop = useLife(chosenLoop);
  const editLoop = useContext(EditLoopContext);
  if (!loop) return null;
  const Icon = loop === 'period' || loop.to !== undefined ? Repeat : OctagonPause;
  const content = (
    <>
      <Icon size={14} aria-hidden className="pt:shrink-0" />
      <span className="pt:truncate">{wordsFor(t, loop)}</span>
    </>
  );
  if (!editLoop) return <p className={BADGE}>{content}</p>;
  return (
    <button
      type="button"
      title={t('Label, frame and loop')}
      className={classes(
        BADGE,
        'pt:relative pt:hover:underline pt:pointer-coarse:after:absolute pt:pointer-coarse:after:inset-x-0 pt:pointer-coarse:after:-inset-y-2',
      )}
      onClick={editLoop}
    >
      {content}
    </button>
  );
}
