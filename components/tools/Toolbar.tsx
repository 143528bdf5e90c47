import {
  ClipboardPaste,
  Ellipsis,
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
import type { ReactNode } from 'react';
import { msg, type Message } from '../../domain/text/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { chooseTool, redo, undo, type Tool } from '../../hooks/store/index.ts';
import { IconButton } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { Menu, MenuItem } from '../ui/Menu.tsx';
import type { TipPlace } from '../ui/Tooltip.tsx';

export const TOOLS: readonly { tool: Tool; icon: LucideIcon; label: Message; key: string }[] = [
  { tool: 'draw', icon: Pencil, label: msg('Draw'), key: 'D' },
  { tool: 'erase', icon: Eraser, label: msg('Erase'), key: 'E' },
  { tool: 'line', icon: Slash, label: msg('Line'), key: 'L' },
  { tool: 'rectangle', icon: Square, label: msg('Rectangle'), key: 'B' },
  { tool: 'select', icon: SquareDashed, label: msg('Select'), key: 'S' },
  { tool: 'pan', icon: Hand, label: msg('Pan'), key: 'H' },
  { tool: 'inspect', icon: ScanSearch, label: msg('Inspect a cell'), key: 'I' },
];

/** These wait in a menu. */
const RARER: ReadonlySet<Tool> = new Set(['line', 'rectangle', 'pan']);

const DIMMED = 'pt:aria-disabled:text-edge';

export function UndoButton({ tipAt }: { tipAt: TipPlace }) {
  const t = useTranslate();
  const store = useLifeStore();
  const canUndo = useLife(({ past }) => past.length > 0);
  return (
    <IconButton
      icon={Undo2}
      label={t('Undo')}
      shortcut="Ctrl+Z"
      aria-disabled={!canUndo}
      tipAt={tipAt}
      className={DIMMED}
      onClick={() => undo(store)}
    />
  );
}

/** The clipboard belongs to the page, which passes `onPaste` in. */
export function RedoAndPaste({ tipAt, onPaste }: { tipAt: TipPlace; onPaste: () => void }) {
  const t = useTranslate();
  const store = useLifeStore();
  const canRedo = useLife(({ future }) => future.length > 0);
  return (
    <>
      <IconButton
        icon={Redo2}
        label={t('Redo')}
        shortcut="Ctrl+Shift+Z"
        aria-disabled={!canRedo}
        tipAt={tipAt}
        className={DIMMED}
        onClick={() => redo(store)}
      />
      <IconButton
        icon={ClipboardPaste}
        label={t('Paste')}
        tipAt={tipAt}
        className="pt:not-pointer-coarse:hidden"
        onClick={onPaste}
      />
    </>
  );
}

/** Its button shows the tool that is chosen, if that is one of its own. */
function RarerTools({ tipAt }: { tipAt: TipPlace }) {
  const t = useTranslate();
  const store = useLifeStore();
  const tools = TOOLS.filter(({ tool }) => RARER.has(tool));
  const chosen = useLife((state) => tools.find(({ tool }) => tool === state.tool));
  const trigger = (
    <IconButton
      icon={chosen?.icon ?? Ellipsis}
      label={chosen ? `${t('Other tools')}: ${t(chosen.label)}` : t('Other tools')}
      tipAt={tipAt}
      className={chosen && 'pt:bg-accent-soft pt:text-accent'}
    />
  );
  return (
    <Menu label={t('Other tools')} trigger={trigger}>
      {tools.map(({ tool, icon, label, key }) => (
        <MenuItem key={tool} icon={icon} shortcut={key} onSelect={() => chooseTool(store, tool)}>
          {t(label)}
        </MenuItem>
      ))}
    </Menu>
  );
}

/** A rail beside the board, or a row. The children follow the tools. */
export function Toolbar({ vertical, children }: { vertical: boolean; children?: ReactNode }) {
  const t = useTranslate();
  const store = useLifeStore();
  const current = useLife((state) => state.tool);
  const tipAt = vertical ? 'right' : 'below';
  return (
    <div
      role="group"
      aria-label={t('Tools')}
      className={classes(
        'pt:flex pt:shrink-0 pt:bg-surface',
        vertical
          ? 'pt:flex-col pt:gap-0.5 pt:border-r pt:p-1.5'
          : 'pt:flex-wrap pt:justify-center pt:border-b pt:not-pointer-coarse:py-0.5 pt:max-[351px]:[&_button]:min-w-10!',
      )}
    >
      {TOOLS.filter(({ tool }) => !RARER.has(tool)).map(({ tool, icon, label, key }) => (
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
      <RarerTools tipAt={tipAt} />
      <div className={classes('pt:flex', vertical && 'pt:mt-0.5 pt:flex-col pt:gap-0.5 pt:border-t pt:pt-1')}>
        {children}
      </div>
    </div>
  );
}
