import { Check, Copy, LogOut, Play } from 'lucide-react';
import { useState } from 'react';
import { useArena, useArenaStore, useTranslate } from '../../../hooks/react/index.ts';
import { MemberList } from '../../../components/arena/index.ts';
import { Button, Dialog, TextField } from '../../../components/ui/index.ts';
import { writeClipboard } from '../shell/files.ts';
import { addressOf } from './navigation.ts';

function InvitationLink({ link }: { link: string }) {
  const t = useTranslate();
  const [copied, setCopied] = useState<boolean>();
  return (
    <div className="pt:flex pt:flex-col pt:gap-2">
      <TextField
        readOnly
        label={t('Invitation link')}
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <div className="pt:flex pt:flex-wrap-reverse pt:items-center pt:justify-between pt:gap-x-3 pt:gap-y-2">
        <p role="status" className="pt:text-[13px] pt:text-muted">
          {copied === undefined && t('Whoever has this link can join.')}
          {copied === true && t('Copied.')}
          {copied === false && t('The browser did not allow copying. Copy the text yourself.')}
        </p>
        <Button
          small
          data-autofocus
          icon={copied ? Check : Copy}
          onClick={() => void writeClipboard(link).then(setCopied)}
        >
          {t('Copy link')}
        </Button>
      </div>
    </div>
  );
}

/** The room's link and everyone in it. */
export function RoomDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const invitation = useArena((state) => state.invitation);
  const isPlaying = useArena((state) => state.mode === 'playing');
  const { openLobby, respawn, setPaused } = useArenaStore().getState();
  const play = () => {
    onClose();
    respawn();
    setPaused(false);
  };
  return (
    <Dialog
      title={invitation === null ? t('Public room') : t('Private room')}
      onClose={onClose}
      actions={
        <>
          <Button icon={LogOut} onClick={openLobby}>
            {t('Leave the match')}
          </Button>
          <Button variant="primary" icon={Play} onClick={play}>
            {isPlaying ? t('Resume') : t('Join the match')}
          </Button>
        </>
      }
    >
      {isPlaying && (
        <p className="pt:text-muted">
          {t('An online match cannot be paused. Your cells wait where they are, and can be eaten.')}
        </p>
      )}
      {invitation !== null && <InvitationLink link={addressOf(invitation)} />}
      <MemberList />
    </Dialog>
  );
}
