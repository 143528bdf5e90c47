import { Eye, Globe, Play, Trophy, UserPlus } from 'lucide-react';
import { DIFFICULTIES } from '../../domain/arena/index.ts';
import { useArena, useArenaStore, useTranslate } from '../../hooks/react/index.ts';
import { bestOn, type BestScore } from '../../hooks/store/index.ts';
import { Button } from '../ui/Button.tsx';
import { Checkbox, Segmented } from '../ui/fields.tsx';
import { Card } from './Card.tsx';
import { ControlsHint, DIFFICULTY_NAMES, EntryForm, EntryStatus, useCanEnter } from './lobby-parts.tsx';

export function Lobby({ bestScores }: { bestScores: readonly BestScore[] }) {
  const t = useTranslate();
  const setup = useArena((state) => state.setup);
  const hasServer = useArena((state) => state.server !== 'none');
  const isEntering = useArena((state) => state.entering !== null);
  const canEnter = useCanEnter();
  const { configure, play, playOnline, invite, spectate } = useArenaStore().getState();
  const best = bestOn(bestScores, setup.difficulty)[0];
  return (
    <Card title={t('Eat, grow, split')}>
      <EntryForm onSubmit={play}>
        {/* The room that is being entered already has its setup. */}
        <fieldset
          disabled={isEntering}
          className="pt:flex pt:flex-col pt:gap-4 pt:disabled:opacity-50 pt:[@media(max-height:480px)]:row-span-2"
        >
          <Segmented
            label={t('Bots')}
            value={setup.difficulty}
            options={DIFFICULTIES.map((value) => ({ value, label: t(DIFFICULTY_NAMES[value]) }))}
            onChange={(difficulty) => configure({ difficulty })}
          />
          <div>
            <Checkbox
              label={t('Living food')}
              checked={setup.livingFood}
              onChange={(livingFood) => configure({ livingFood })}
            />
            <p className="pt:pl-6 pt:text-[13px] pt:text-muted">
              {t('Graze on gliders and oscillators that follow the rules of Life.')}
            </p>
          </div>
        </fieldset>
        <div className="pt:flex pt:flex-col pt:gap-2">
          <div className="pt:flex pt:gap-2">
            <Button type="submit" variant="primary" icon={Play} className="pt:flex-1">
              {t('Play')}
            </Button>
            <Button icon={Eye} onClick={spectate}>
              {t('Spectate')}
            </Button>
          </div>
          {hasServer && (
            <div className="pt:flex pt:flex-wrap pt:gap-2 pt:*:grow">
              <Button icon={Globe} disabled={!canEnter} onClick={playOnline}>
                {t('Play online')}
              </Button>
              <Button icon={UserPlus} disabled={!canEnter} onClick={invite}>
                {t('Invite')}
              </Button>
            </div>
          )}
          <EntryStatus />
        </div>
      </EntryForm>
      <div className="pt:flex pt:flex-col pt:gap-2 pt:border-t pt:pt-3 pt:text-[13px] pt:text-muted">
        <ControlsHint />
        {best && (
          <p className="pt:flex pt:items-center pt:gap-1.5 pt:font-medium pt:text-ink">
            <Trophy size={14} aria-hidden className="pt:text-accent" />
            {t('Your best against these bots: {score}', { score: best.score })}
          </p>
        )}
      </div>
    </Card>
  );
}
