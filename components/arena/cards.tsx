import { Download, Eye, LogOut, Play, Trophy } from 'lucide-react';
import { useArena, useArenaStore, useTranslate } from '../../hooks/react/index.ts';
import { bestOn, type BestScore } from '../../hooks/store/index.ts';
import { Button } from '../ui/Button.tsx';
import { Card } from './Card.tsx';
import { EntryStatus, useCanEnter } from './lobby-parts.tsx';
import { SummaryFigures } from './SummaryFigures.tsx';

/** Except on a phone held sideways, where all the buttons share one. */
const OWN_ROW = 'pt:w-full pt:[@media(max-height:480px)]:w-auto';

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

/** While a page that was reloaded gets back into its room. */
export function ReturnCard() {
  const t = useTranslate();
  const { openLobby } = useArenaStore().getState();
  return (
    <Card title={t('Back to your match')}>
      <p role="status" className="pt:-mt-3 pt:text-muted">
        {t('The connection has dropped. Reconnecting…')}
      </p>
      <Button icon={LogOut} onClick={openLobby}>
        {t('Leave the match')}
      </Button>
    </Card>
  );
}

/** Why a room was lost comes first, where the smallest screen shows it. */
export function LossCard({ onSaveReplay }: { onSaveReplay: () => void }) {
  const t = useTranslate();
  const loss = useArena((state) => state.loss);
  const summary = useArena((state) => state.summary);
  const canEnter = useCanEnter();
  const { playOnline, openLobby } = useArenaStore().getState();
  if (!loss) return null;
  return (
    <Card title={t('Your match has ended')}>
      <p role="alert" className="pt:-mt-3 pt:text-muted">
        {t(loss.cause)}
      </p>
      {summary && <SummaryFigures summary={summary} />}
      <div className="pt:flex pt:flex-wrap pt:gap-2 pt:*:grow">
        <Button variant="primary" icon={Play} disabled={!canEnter} className={OWN_ROW} onClick={playOnline}>
          {t('Join again')}
        </Button>
        {loss.hasReplay && (
          <Button icon={Download} onClick={onSaveReplay}>
            {t('Save replay')}
          </Button>
        )}
        <Button icon={LogOut} onClick={openLobby}>
          {t('To the lobby')}
        </Button>
      </div>
      <EntryStatus />
    </Card>
  );
}

interface DeathCardProps {
  bestScores: readonly BestScore[];
  onSaveReplay: () => void;
}

export function DeathCard({ bestScores, onSaveReplay }: DeathCardProps) {
  const t = useTranslate();
  const summary = useArena((state) => state.summary);
  const isOnline = useArena((state) => state.room !== null);
  const { respawn, spectate, openLobby } = useArenaStore().getState();
  if (!summary) return null;
  const best = bestOn(bestScores, summary.difficulty)[0]?.score ?? 0;
  return (
    <Card
      title={summary.eatenBy === null ? t('You were eaten') : t('Eaten by {name}', { name: summary.eatenBy })}
    >
      <SummaryFigures summary={summary}>
        {!isOnline && (
          <p className="pt:mb-1 pt:flex pt:items-center pt:gap-1.5 pt:text-[13px] pt:font-medium">
            <Trophy size={14} aria-hidden className="pt:text-accent" />
            {summary.score >= best ? t('Your best yet') : t('Your best: {score}', { score: best })}
          </p>
        )}
      </SummaryFigures>
      <div className="pt:flex pt:flex-wrap pt:gap-2 pt:*:grow">
        <Button variant="primary" icon={Play} className={OWN_ROW} onClick={respawn}>
          {t('Play again')}
        </Button>
        <Button small icon={Eye} onClick={spectate}>
          {t('Spectate')}
        </Button>
        <Button small icon={Download} onClick={onSaveReplay}>
          {t('Save replay')}
        </Button>
        <Button small variant="quiet" icon={LogOut} className={OWN_ROW} onClick={openLobby}>
          {t('Leave the match')}
        </Button>
      </div>
    </Card>
  );
}
