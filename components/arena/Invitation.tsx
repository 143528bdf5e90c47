import { Play } from 'lucide-react';
import { REFUSALS, setupOfRoom } from '../../domain/arena/index.ts';
import { useArena, useArenaStore, useTranslate } from '../../hooks/react/index.ts';
import { Button } from '../ui/Button.tsx';
import { FieldError } from '../ui/fields.tsx';
import { Card } from './Card.tsx';
import { ControlsHint, describeRoom, EntryForm, EntryStatus, useCanEnter } from './lobby-parts.tsx';

/** The lobby of someone who has followed a link to a private room. */
export function Invitation() {
  const t = useTranslate();
  const invitation = useArena((state) => state.invitation);
  const hasServer = useArena((state) => state.server !== 'none');
  const canEnter = useCanEnter();
  const { playOnline, declineInvitation } = useArenaStore().getState();
  const setup = setupOfRoom(invitation ?? '');
  const decline = (
    <Button small variant={setup && hasServer ? 'quiet' : 'outline'} onClick={declineInvitation}>
      {t('Play against bots instead')}
    </Button>
  );
  if (!setup || !hasServer) {
    return (
      <Card title={t('This invitation cannot be used')}>
        <FieldError>
          {setup ? t('This site has no server for online play.') : t(REFUSALS.badInvitation.text)}
        </FieldError>
        {decline}
      </Card>
    );
  }
  return (
    <Card title={t('You are invited')}>
      <EntryForm onSubmit={playOnline}>
        <div className="pt:flex pt:flex-col pt:gap-2 pt:[@media(max-height:480px)]:pt-5">
          <Button type="submit" variant="primary" icon={Play} disabled={!canEnter}>
            {t('Join the match')}
          </Button>
          <EntryStatus />
          {decline}
        </div>
      </EntryForm>
      <div className="pt:flex pt:flex-col pt:gap-2 pt:border-t pt:pt-3 pt:text-[13px] pt:text-muted">
        <ControlsHint />
        <p>{t(describeRoom(setup))}</p>
      </div>
    </Card>
  );
}
