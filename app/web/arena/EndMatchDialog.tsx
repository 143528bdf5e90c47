import { Download } from 'lucide-react';
import { Button, Dialog } from '../../../components/ui/index.ts';
import type { Replay } from '../../../domain/arena/index.ts';
import { useArena, useArenaStore, useTranslate } from '../../../hooks/react/index.ts';
import { saveReplay, useReplayFetch } from './replay-files.ts';

/** Asks before a replay takes the place of the player's match. */
export function EndMatchDialog({ replay, onClose }: { replay: Replay; onClose: () => void }) {
  const t = useTranslate();
  const store = useArenaStore();
  const isOnline = useArena((state) => state.room !== null);
  const isLost = useArena((state) => state.mode === 'lost');
  const isSaving = useReplayFetch((state) => state.fetching !== null);
  const watch = () => {
    onClose();
    store.getState().watch(replay);
  };
  return (
    <Dialog
      title={t('End this match?')}
      onClose={onClose}
      actions={
        <>
          <Button data-autofocus onClick={onClose}>
            {t('Cancel')}
          </Button>
          <Button variant="primary" onClick={watch}>
            {t('End it and watch')}
          </Button>
        </>
      }
    >
      <p>
        {isOnline &&
          t('Opening the replay takes you out of the room. Its recording is lost unless you save it.')}
        {isLost && t('The recording of your last match is lost unless you save it.')}
        {!isOnline &&
          !isLost &&
          t(
            'Opening the replay ends your match. Your score is kept, but its recording is lost unless you save it.',
          )}
      </p>
      <Button icon={Download} className="pt:self-start" onClick={() => void saveReplay(store)}>
        {isSaving ? t('Fetching the replay…') : t('Save this match')}
      </Button>
    </Dialog>
  );
}
