import { Focus, Maximize, Minus, Pause, Pencil, Play, Plus } from 'lucide-react';
import { createContext, type ReactNode } from 'react';
import { hasRules } from '../../domain/tasks/index.ts';
import { isPlane } from '../../domain/world/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { editFromHere, fit, isAtStart, setFollow, togglePlay, zoom } from '../../hooks/store/index.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { classes, COVERING } from '../ui/classes.ts';

/** A page's own controls, which share the bottom row with the board's buttons so as to leave the cells more room. */
export const BoardCornerContext = createContext<ReactNode>(null);

export const GROUP = classes(COVERING, 'pt:pointer-events-auto pt:flex pt:p-0.5');

export function usePlayButton() {
  const t = useTranslate();
  const store = useLifeStore();
  const running = useLife((state) => state.running);
  const atStart = useLife(isAtStart);
  return {
    icon: running ? Pause : Play,
    label: running ? t('Pause') : atStart ? t('Start') : t('Resume'),
    onClick: () => togglePlay(store),
  };
}

export function EditFromHere() {
  const t = useTranslate();
  const store = useLifeStore();
  if (
    useLife(
      (state) => isAtStart(state) || state.running || state.floating !== null || hasRules(state.doc.task),
    )
  )
    return null;
  return (
    <div className={classes(GROUP, 'pt:min-w-0 pt:@max-[300px]:hidden')}>
      <Button
        small
        variant="quiet"
        icon={Pencil}
        className="pt:max-w-full"
        onClick={() => editFromHere(store)}
      >
        <span className="pt:truncate">{t('Edit from here')}</span>
      </Button>
    </div>
  );
}

export function Coordinates() {
  const text = useLife(({ pointer }) => pointer && `${pointer.x}, ${pointer.y}`);
  if (!text) return null;
  return (
    <span
      aria-hidden
      className="pt:min-w-0 pt:truncate pt:rounded-md pt:bg-raised pt:px-1.5 pt:py-0.5 pt:text-xs pt:text-muted"
    >
      {text}
    </span>
  );
}

/** A short upright phone has room beside a fitted board, and none under it. */
const UPRIGHT = 'pt:[@media(max-width:400px)_and_(560px<=height<=700px)]:flex-col';

interface ViewButtonsProps {
  className?: string;
  /** A narrow touch screen then goes without the buttons for which it has a pinch. */
  isCrowded: boolean;
  /** Whether the board fills a page, and has no other buttons to share their row with. */
  mayStand: boolean;
}

export function ViewButtons({ className, isCrowded, mayStand }: ViewButtonsProps) {
  const t = useTranslate();
  const store = useLifeStore();
  const follow = useLife((state) => state.follow);
  const mayFollow = useLife(({ world, doc }) => isPlane(world) && !hasRules(doc.task));
  // The inspector's panel lies above the buttons, and would be pushed up over the cells.
  const stands = useLife(({ tool, showsCounts }) => mayStand && tool !== 'inspect' && !showsCounts);
  return (
    <div className={classes(GROUP, stands && UPRIGHT, className)}>
      <div
        className={classes(
          'pt:flex',
          stands && UPRIGHT,
          isCrowded && 'pt:pointer-coarse:@max-[400px]:hidden',
        )}
      >
        <IconButton
          small
          icon={Minus}
          label={t('Zoom out')}
          shortcut="−"
          onClick={() => zoom(store, 1 / 2)}
        />
        <IconButton small icon={Plus} label={t('Zoom in')} shortcut="+" onClick={() => zoom(store, 2)} />
      </div>
      <IconButton
        small
        icon={Maximize}
        label={t('Fit')}
        shortcut="0"
        tipAt="above-end"
        onClick={() => fit(store)}
      />
      {mayFollow && (
        <IconButton
          small
          icon={Focus}
          label={t('Follow the pattern')}
          tipAt="above-end"
          aria-pressed={follow}
          onClick={() => setFollow(store, !follow)}
        />
      )}
    </div>
  );
}
