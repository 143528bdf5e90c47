import { Users } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../components/ui/index.ts';
import { useArena, useArenaStore, useTranslate } from '../../../hooks/react/index.ts';
import { RoomDialog } from './RoomDialog.tsx';

/** Shown for as long as the player is in a room. Whoever has just made the room sees its link at once. */
export function RoomButton() {
  const t = useTranslate();
  const store = useArenaStore();
  const people = useArena(({ room }) => room?.members.filter(({ isBot }) => !isBot).length ?? 0);
  const [isOpen, setOpen] = useState(() => {
    const { mode, invitation, summary } = store.getState();
    return mode === 'spectating' && invitation !== null && summary === null;
  });
  const label = t('Room: {people} {people|person|people}', { people });
  return (
    <>
      <Button
        variant="quiet"
        icon={Users}
        aria-label={label}
        tip={label}
        tipAt="below"
        onClick={() => setOpen(true)}
      >
        {String(people)}
      </Button>
      {isOpen && <RoomDialog onClose={() => setOpen(false)} />}
    </>
  );
}
