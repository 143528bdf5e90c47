import { CircleArrowOutUpRight, Split, type LucideIcon } from 'lucide-react';
import { useArena, useArenaStore, useTranslate } from '../../hooks/react/index.ts';

interface ActionProps {
  icon: LucideIcon;
  label: string;
  shortcut: string;
  ready: boolean;
  onPress: () => void;
  onHold?: (held: boolean) => void;
}

function Action({ icon: Icon, label, shortcut, ready, onPress, onHold }: ActionProps) {
  return (
    <button
      type="button"
      aria-disabled={!ready}
      // A second finger never clicks, so pointers act on the way down. Keys and screen readers still click.
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        onPress();
        onHold?.(true);
      }}
      onLostPointerCapture={() => onHold?.(false)}
      onClick={(event) => event.detail === 0 && onPress()}
      // The keys stay with the arena.
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      className="pt:pointer-events-auto pt:flex pt:h-9 pt:touch-none pt:items-center pt:justify-center pt:gap-1.5 pt:rounded-full pt:border pt:border-accent pt:bg-raised pt:px-3 pt:text-[13px] pt:font-medium pt:text-accent pt:transition-colors pt:active:bg-accent-soft pt:aria-disabled:border-line pt:aria-disabled:text-muted pt:pointer-coarse:h-19 pt:pointer-coarse:min-w-19 pt:pointer-coarse:flex-col pt:pointer-coarse:gap-0.5 pt:pointer-coarse:px-2"
    >
      <Icon size={18} aria-hidden />
      {label}
      <kbd
        aria-hidden
        className="pt:rounded-sm pt:bg-sunken pt:px-1.5 pt:font-[inherit] pt:text-xs pt:text-muted pt:pointer-coarse:hidden"
      >
        {shortcut}
      </kbd>
    </button>
  );
}

/** Each lights up once the player is heavy enough for it. */
export function ActionButtons() {
  const t = useTranslate();
  const { split, eject, keepEjecting } = useArenaStore().getState();
  const canEject = useArena(({ arena: { players, settings }, you }) =>
    Boolean(players.get(you)?.cells.some(({ mass }) => mass >= settings.ejectMass)),
  );
  const canSplit = useArena(({ arena: { players, settings }, you }) => {
    const cells = players.get(you)?.cells ?? [];
    return cells.length < settings.maxCells && cells.some(({ mass }) => mass >= settings.splitMass);
  });
  return (
    <div className="pt:flex pt:gap-2">
      <Action
        icon={CircleArrowOutUpRight}
        label={t('Eject')}
        shortcut="W"
        ready={canEject}
        onPress={eject}
        onHold={keepEjecting}
      />
      <Action icon={Split} label={t('Split')} shortcut={t('Space')} ready={canSplit} onPress={split} />
    </div>
  );
}
