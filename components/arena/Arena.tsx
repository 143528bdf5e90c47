import { useEffect, useRef, type ReactNode } from 'react';
import { useArena, useArenaStore, useTranslate } from '../../hooks/react/index.ts';
import type { BestScore } from '../../hooks/store/index.ts';
import { Banner } from '../ui/Banner.tsx';
import { classes } from '../ui/classes.ts';
import { ActionButtons } from './ActionButtons.tsx';
import { Invitation } from './Invitation.tsx';
import { Leaderboard, PANEL, Score } from './Leaderboard.tsx';
import { Lobby } from './Lobby.tsx';
import { ReplayBar, SpectatorBar } from './bars.tsx';
import { DeathCard, LossCard, PauseCard, ReturnCard } from './cards.tsx';
import { runGameLoop } from './game-loop.ts';

interface ArenaProps {
  bestScores: readonly BestScore[];
  onSaveReplay: () => void;
  /** Banners, which go with the arena's own. */
  children?: ReactNode;
}

/** The game. It fills its parent and takes its store from `ArenaContext`. */
export function Arena({ bestScores, onSaveReplay, children }: ArenaProps) {
  const t = useTranslate();
  const store = useArenaStore();
  const mode = useArena((state) => state.mode);
  const paused = useArena((state) => state.paused);
  const isInvited = useArena((state) => state.invitation !== null);
  const isReturning = useArena((state) => state.entering === 'again');
  const isReconnecting = useArena((state) => state.room?.isConnected === false);
  const canvas = useRef<HTMLCanvasElement>(null);
  const minimap = useRef<HTMLCanvasElement>(null);
  useEffect(() => runGameLoop(canvas.current!, minimap.current!, store), [store]);

  const isOutside = mode === 'lobby' || mode === 'lost';
  const inPlay = mode === 'playing' && !paused;
  const watching = mode === 'spectating' || mode === 'replay';
  useEffect(() => {
    // Otherwise Space would press whichever button was used last.
    if (inPlay || watching) canvas.current!.focus();
  }, [inPlay, watching]);

  return (
    <div className="pt:relative pt:min-h-0 pt:flex-1 pt:overflow-hidden pt:bg-board">
      <canvas
        ref={canvas}
        // oxlint-disable-next-line jsx-a11y/no-interactive-element-to-noninteractive-role -- it lets the keys through a screen reader
        role="application"
        tabIndex={isOutside ? -1 : 0}
        aria-label={t('Arena. The arrow keys steer, Space splits, W ejects mass and P pauses.')}
        className={classes(
          'pt:absolute pt:size-full pt:touch-none pt:-outline-offset-2 pt:select-none',
          inPlay && 'pt:cursor-crosshair pt:outline-none',
        )}
      />
      <div
        hidden={isOutside || mode === 'dead'}
        className="pt:pointer-events-none pt:absolute pt:inset-2 pt:flex pt:flex-col pt:justify-between pt:select-none pt:sm:inset-3"
      >
        <div className="pt:flex pt:items-start pt:justify-between pt:gap-2">
          <Score />
          <Leaderboard />
        </div>
        <div className="pt:flex pt:flex-wrap pt:items-end pt:justify-between pt:gap-2">
          <canvas
            ref={minimap}
            role="img"
            aria-label={t('Map of the arena')}
            className={classes(PANEL, 'pt:size-22 pt:sm:size-36 pt:[@media(max-height:480px)]:size-22')}
          />
          {mode === 'playing' && <ActionButtons />}
          {watching && (
            <div className="pt:flex pt:w-full pt:justify-center pt:md:mr-38 pt:md:w-0 pt:md:flex-1 pt:[@media(max-height:480px)]:mr-0 pt:[@media(max-height:480px)]:w-0 pt:[@media(max-height:480px)]:flex-1">
              {mode === 'replay' ? <ReplayBar /> : <SpectatorBar />}
            </div>
          )}
        </div>
      </div>
      {isReturning && <ReturnCard />}
      {mode === 'lobby' && !isReturning && (isInvited ? <Invitation /> : <Lobby bestScores={bestScores} />)}
      {mode === 'playing' && paused && <PauseCard />}
      {mode === 'dead' && <DeathCard bestScores={bestScores} onSaveReplay={onSaveReplay} />}
      {mode === 'lost' && <LossCard onSaveReplay={onSaveReplay} />}
      <div className="pt:pointer-events-none pt:absolute pt:inset-x-2 pt:top-2 pt:flex pt:flex-col pt:items-center pt:gap-2">
        {isReconnecting && <Banner>{t('The connection has dropped. Reconnecting…')}</Banner>}
        {children}
      </div>
    </div>
  );
}
