import { ChevronLeft, ChevronRight, LogOut, Pause, Play } from 'lucide-react';
import { useArena, useArenaStore, useTranslate } from '../../hooks/react/index.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { classes, FLOATING } from '../ui/classes.ts';
import { FieldError, Slider } from '../ui/fields.tsx';
import type { TipPlace } from '../ui/Tooltip.tsx';
import { clockTime } from './SummaryFigures.tsx';

const BAR = classes(
  FLOATING,
  'pt:pointer-events-auto pt:flex pt:flex-wrap pt:items-center pt:justify-center pt:gap-1 pt:p-1.5',
);

const FASTEST = 8;

export function PauseButton({ tipAt }: { tipAt: TipPlace }) {
  const t = useTranslate();
  const paused = useArena((state) => state.paused);
  const { setPaused } = useArenaStore().getState();
  return (
    <IconButton
      icon={paused ? Play : Pause}
      label={paused ? t('Resume') : t('Pause')}
      shortcut="P"
      tipAt={tipAt}
      onClick={() => setPaused(!paused)}
    />
  );
}

function FollowButtons() {
  const t = useTranslate();
  const { followNext } = useArenaStore().getState();
  return (
    <>
      <IconButton
        icon={ChevronLeft}
        label={t('Follow the player above')}
        shortcut="←"
        tipAt="above-start"
        onClick={() => followNext(-1)}
      />
      <IconButton
        icon={ChevronRight}
        label={t('Follow the player below')}
        shortcut="→"
        onClick={() => followNext(1)}
      />
    </>
  );
}

export function SpectatorBar() {
  const t = useTranslate();
  const { respawn, openLobby } = useArenaStore().getState();
  return (
    <section aria-label={t('Spectating')} className={BAR}>
      <FollowButtons />
      <Button variant="primary" icon={Play} onClick={respawn}>
        {t('Join the match')}
      </Button>
      <IconButton icon={LogOut} label={t('Leave the match')} tipAt="above-end" onClick={openLobby} />
    </section>
  );
}

export function ReplayBar() {
  const t = useTranslate();
  const replayStatus = useArena((state) => state.replayStatus);
  const rate = useArena((state) => state.arena.settings.ticksPerSecond);
  const second = useArena((state) =>
    Math.ceil((state.replayStatus?.seeking ?? state.arena.tick - state.start.tick) / rate),
  );
  const { seek, setSpeed, openLobby } = useArenaStore().getState();
  if (!replayStatus) return null;
  const length = Math.ceil(replayStatus.ticks / rate);
  return (
    <section aria-label={t('Replay')} className={classes(BAR, 'pt:w-full pt:max-w-160')}>
      <Slider
        label={t('Replay')}
        valueText={`${clockTime(second)} / ${clockTime(length)}`}
        value={second}
        min={0}
        max={length}
        onChange={(to) => seek(to * rate)}
        className="pt:w-full pt:gap-1 pt:px-2 pt:lg:w-0 pt:lg:flex-1 pt:[@media(max-height:480px)]:w-0 pt:[@media(max-height:480px)]:flex-1"
      />
      <PauseButton tipAt="above-start" />
      <Button
        variant="quiet"
        className="pt:w-11"
        aria-label={t('Speed: {speed}×', { speed: replayStatus.speed })}
        onClick={() => setSpeed(replayStatus.speed === FASTEST ? 1 : 2 * replayStatus.speed)}
      >
        {replayStatus.speed}×
      </Button>
      <FollowButtons />
      <IconButton icon={LogOut} label={t('Close the replay')} tipAt="above-end" onClick={openLobby} />
      {replayStatus.diverged && (
        <div className="pt:w-full pt:px-2">
          <FieldError>
            {t('This replay did not end as it was recorded, so what you saw may differ from the match.')}
          </FieldError>
        </div>
      )}
    </section>
  );
}
