import { Download, Eye, LogOut, Play, Trophy } from 'lucide-react';
import { useArena, useArenaStore, useTranslate } from '../../hooks/react/index.ts';
import { bestOn, type BestScore } from '../../hooks/store/index.ts';
import { Button } from '../ui/Button.tsx';
import { CAPTION } from '../ui/classes.ts';
import { useFigure } from '../ui/figures.ts';
import { Card } from './Card.tsx';
import { clockTime } from './wording.ts';

export function PauseCard() {
  const t = useTranslate();
  const { setPaused, openLobby } = useArenaStore().getState();
  const isOnline = useArena((state) => state.room !== null);
  return (
    <Card title={isOnline ? t('The match goes on') : t('Paused')}>
      {isOnline && (
        <p className="pt:-mt-3 pt:text-muted">
          {t('An online match cannot be paused. Your cells wait where they are, and can be eaten.')}
        </p>
      )}
      <div className="pt:flex pt:flex-wrap pt:gap-2">
        <Button variant="primary" icon={Play} className="pt:flex-1" onClick={() => setPaused(false)}>
          {t('Resume')}
        </Button>
        <Button icon={LogOut} onClick={openLobby}>
          {t('Leave the match')}
        </Button>
      </div>
    </Card>
  );
}

interface DeathCardProps {
  bestScores: readonly BestScore[];
  onSaveReplay: () => void;
}

export function DeathCard({ bestScores, onSaveReplay }: DeathCardProps) {
  const t = useTranslate();
  const figure = useFigure();
  const summary = useArena((state) => state.summary);
  const isOnline = useArena((state) => state.room !== null);
  const { respawn, spectate, openLobby } = useArenaStore().getState();
  if (!summary) return null;
  const best = bestOn(bestScores, summary.difficulty)[0]?.score ?? 0;
  const figures = [
    [t('Time alive'), clockTime(summary.seconds)],
    [t('Best rank'), summary.bestRank],
    [t('Pellets eaten'), figure(summary.pelletsEaten)],
    [t('Cells eaten'), figure(summary.cellsEaten)],
  ] as const;
  return (
    <Card
      title={summary.eatenBy === null ? t('You were eaten') : t('Eaten by {name}', { name: summary.eatenBy })}
    >
      <div className="pt:flex pt:items-end pt:justify-between pt:gap-3">
        <dl>
          <dt className={CAPTION}>{t('Highest score')}</dt>
          <dd className="pt:text-3xl pt:font-semibold pt:text-accent">{figure(summary.score)}</dd>
        </dl>
        {!isOnline && (
          <p className="pt:mb-1 pt:flex pt:items-center pt:gap-1.5 pt:text-[13px] pt:font-medium">
            <Trophy size={14} aria-hidden className="pt:text-accent" />
            {summary.score >= best ? t('Your best yet') : t('Your best: {score}', { score: best })}
          </p>
        )}
      </div>
      <dl className="pt:grid pt:grid-cols-2 pt:gap-3 pt:rounded-xl pt:bg-sunken pt:p-3">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt className={CAPTION}>{label}</dt>
            <dd className="pt:text-base pt:font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
      <div className="pt:flex pt:flex-wrap pt:gap-2 pt:*:grow">
        <Button variant="primary" icon={Play} className="pt:w-full" onClick={respawn}>
          {t('Play again')}
        </Button>
        <Button small icon={Eye} onClick={spectate}>
          {t('Spectate')}
        </Button>
        <Button small icon={Download} onClick={onSaveReplay}>
          {t('Save replay')}
        </Button>
        <Button small variant="quiet" icon={LogOut} className="pt:w-full" onClick={openLobby}>
          {t('Leave the match')}
        </Button>
      </div>
    </Card>
  );
}
