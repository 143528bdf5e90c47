import { Clapperboard, Download, Ellipsis, FolderOpen, Keyboard, Trophy } from 'lucide-react';
import { useCallback, useEffect, useRef, useState } from 'react';
import type { Replay } from '../../../domain/arena/index.ts';
import { useArena, useArenaStore, useTranslate } from '../../../hooks/react/index.ts';
import { hasOwnMatch } from '../../../hooks/store/index.ts';
import {
  Arena,
  BestScoresDialog,
  isGameKey,
  PauseButton,
  ShortcutsDialog,
} from '../../../components/arena/index.ts';
import { IconButton, Menu, MenuItem, MenuSeparator, ProgressBanner } from '../../../components/ui/index.ts';
import { onFileDrop } from '../shell/files.ts';
import { Page } from '../shell/Page.tsx';
import { EndMatchDialog } from './EndMatchDialog.tsx';
import { readReplayFile, saveReplay, useReplayFetch, watchOwnMatch } from './replay-files.ts';
import { RoomButton } from './RoomButton.tsx';
import { useBestScores } from './storage.ts';

export function ArenaPage() {
  const t = useTranslate();
  const store = useArenaStore();
  const mode = useArena((state) => state.mode);
  const isOnline = useArena((state) => state.room !== null);
  const canReplay = useArena(({ loss }) => loss?.hasReplay ?? mode !== 'lobby');
  const { fetching } = useReplayFetch();
  const { scores } = useBestScores();
  const [dialog, setDialog] = useState<'scores' | 'shortcuts' | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [waitingReplay, setWaitingReplay] = useState<Replay>();

  const openReplay = useCallback(
    async (file: File) => {
      const opened = await readReplayFile(file);
      if (!opened) return;
      if (hasOwnMatch(store.getState())) setWaitingReplay(opened);
      else store.getState().watch(opened);
    },
    [store],
  );

  useEffect(() => {
    const listening = new AbortController();
    const onKey = (event: KeyboardEvent) => event.key === '?' && isGameKey(event) && setDialog('shortcuts');
    addEventListener('keydown', onKey, listening);
    onFileDrop((file) => void openReplay(file), listening.signal);
    return () => listening.abort();
  }, [openReplay]);

  const watchLabel = isOnline ? t('Leave the match and watch it') : t('End the match and watch it');
  const header = (
    <>
      {isOnline && <RoomButton />}
      {mode !== 'replay' && mode !== 'lost' && !isOnline && <PauseButton tipAt="below" />}
      <Menu
        label={t('Arena menu')}
        trigger={<IconButton icon={Ellipsis} label={t('Arena menu')} tipAt="below-end" />}
      >
        <MenuItem
          icon={Clapperboard}
          disabled={!canReplay || mode === 'replay'}
          onSelect={() => void watchOwnMatch(store)}
        >
          {mode === 'lost' ? t('Watch the replay') : watchLabel}
        </MenuItem>
        <MenuItem icon={Download} disabled={!canReplay} onSelect={() => void saveReplay(store)}>
          {t('Save replay')}
        </MenuItem>
        <MenuItem icon={FolderOpen} onSelect={() => picker.current!.click()}>
          {t('Open a replay…')}
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Trophy} onSelect={() => setDialog('scores')}>
          {t('Best scores')}
        </MenuItem>
        <MenuItem icon={Keyboard} shortcut="?" onSelect={() => setDialog('shortcuts')}>
          {t('Keyboard shortcuts')}
        </MenuItem>
      </Menu>
    </>
  );
  return (
    <Page current="arena" title={t('Petri: the arena')} header={header}>
      <Arena bestScores={scores} onSaveReplay={() => void saveReplay(store)}>
        {fetching && <ProgressBanner text={t('Fetching the replay…')} onCancel={() => fetching.abort()} />}
      </Arena>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void openReplay(file);
          // So that the same file can be chosen again.
          target.value = '';
        }}
      />
      {dialog === 'scores' && <BestScoresDialog scores={scores} onClose={() => setDialog(null)} />}
      {dialog === 'shortcuts' && <ShortcutsDialog onClose={() => setDialog(null)} />}
      {waitingReplay && <EndMatchDialog replay={waitingReplay} onClose={() => setWaitingReplay(undefined)} />}
    </Page>
  );
}
