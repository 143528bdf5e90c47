import {
  ClipboardPaste,
  Eraser,
  Hand,
  Pencil,
  Redo2,
  ScanSearch,
  Slash,
  Square,
  SquareDashed,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import { msg, type Message } from '../../domain/text/index.ts';
import { useLife, useLifeStore, useMediaQuery, useTranslate } from '../../hooks/react/index.ts';
import { chooseTool, redo, undo, type Tool } from '../../hooks/store/index.ts';
import { IconButton } from '../ui/Button.tsx';
import { classes, FLOATING } from '../ui/classes.ts';

export const TOOLS: readonly { tool: Tool; icon: LucideIcon; label: Message; key: string }[] = [
  { tool: 'draw', icon: Pencil, label: msg('Draw'), key: 'D' },
  { tool: 'erase', icon: Eraser, label: msg('Erase'), key: 'E' },
  { tool: 'line', icon: Slash, label: msg('Line'), key: 'L' },
  { tool: 'rectangle', icon: Square, label: msg('Rectangle'), key: 'B' },
  { tool: 'select', icon: SquareDashed, label: msg('Select'), key: 'S' },
  { tool: 'pan', icon: Hand, label: msg('Pan'), key: 'H' },
  { tool: 'inspect', icon: ScanSearch, label: msg('Inspect a cell'), key: 'I' },
];

/** Below this width a row has no room for ten fingertips, so the last three buttons float over the board. */
const NARROW = '(max-width: 459px)';

/** A rail beside the board, or a row. The clipboard belongs to the page, which passes `onPaste` in. */
export function Toolbar({ vertical, onPaste }: { vertical: boolean; onPaste: () => void }) {
  const t = useTranslate();
  const store = useLifeStore();
  const current = useLife((state) => state.tool);
  const canUndo = useLife(({ past }) => past.length > 0);
  const canRedo = useLife(({ future }) => future.length > 0);
  const narrow = useMediaQuery(NARROW);
  const placing = useLife(({ floating }) => floating !== null);
  const tipAt = vertical ? 'right' : 'below';
  const history = {
    tipAt: vertical ? 'right' : 'below-end',
    className: 'pt:aria-disabled:text-edge',
  } as const;
  return (
    <div
      role="group"
      aria-label={t('Tools')}
      className={classes(
        'pt:relative pt:z-10 pt:flex pt:shrink-0 pt:bg-surface',
        vertical
          ? 'pt:flex-col pt:gap-0.5 pt:border-r pt:p-1.5'
          : 'pt:flex-wrap pt:justify-center pt:border-b pt:py-0.5',
      )}
    >
      {TOOLS.map(({ tool, icon, label, key }) => (
        <IconButton
          key={tool}
          icon={icon}
          label={t(label)}
          shortcut={key}
          tipAt={tipAt}
          aria-pressed={tool === current}
          onClick={() => chooseTool(store, tool)}
        />
      ))}
      <div
        className={classes(
          'pt:flex',
          vertical && 'pt:mt-0.5 pt:flex-col pt:gap-0.5 pt:border-t pt:pt-1',
          narrow && `${FLOATING} pt:absolute pt:top-full pt:right-2 pt:mt-1`,
          narrow && placing && 'pt:invisible',
        )}
      >
        <IconButton
          icon={Undo2}
          label={t('Undo')}
          shortcut="Ctrl+Z"
          aria-disabled={!canUndo}
          {...history}
          onClick={() => undo(store)}
        />
        <IconButton
          icon={Redo2}
          label={t('Redo')}
          shortcut="Ctrl+Shift+Z"
          aria-disabled={!canRedo}
          {...history}
          onClick={() => redo(store)}
        />
        <IconButton
          icon={ClipboardPaste}
          label={t('Paste')}
          tipAt={history.tipAt}
          className="pt:not-pointer-coarse:hidden"
          onClick={onPaste}
        />
      </div>
    </div>
  );
}
