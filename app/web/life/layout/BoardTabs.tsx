import { CopyPlus, Plus, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { BoardDocument } from '../../../../domain/document/index.ts';
import { excerpt } from '../../../../domain/text/index.ts';
import { useLife, useTranslate } from '../../../../hooks/react/index.ts';
import { PatternPicture, Pictures } from '../../../../components/library/index.ts';
import { classes, IconButton } from '../../../../components/ui/index.ts';
import type { OpenBoard } from '../saving/slot-writer.ts';
import {
  closeBoard,
  duplicateBoard,
  newBoard,
  numberedTitle,
  switchTo,
  useSession,
  useSessionState,
} from '../saving/session.ts';

interface BoardTabProps {
  board: OpenBoard;
  doc: BoardDocument;
  isShown: boolean;
}

function BoardTab({ board, doc, isShown }: BoardTabProps) {
  const t = useTranslate();
  const session = useSession();
  const ref = useRef<HTMLLIElement>(null);
  const title = doc.name || t(numberedTitle(board));
  useEffect(() => {
    if (isShown) ref.current?.scrollIntoView?.({ block: 'nearest', inline: 'nearest' });
  }, [isShown]);

  function close() {
    closeBoard(session, board);
    // The button that had the focus has gone.
    document.querySelector<HTMLElement>('[role=application]')?.focus();
  }

  return (
    <li
      ref={ref}
      className={classes(
        'pt:flex pt:shrink-0 pt:items-center pt:rounded-lg',
        isShown ? 'pt:bg-accent-soft pt:text-accent' : 'pt:hover:bg-ink/7',
      )}
    >
      <button
        type="button"
        aria-current={isShown || undefined}
        className="pt:flex pt:h-8 pt:items-center pt:gap-2 pt:rounded-lg pt:pr-1 pt:pl-1 pt:text-[13px] pt:font-medium pt:-outline-offset-2 pt:pointer-coarse:h-11 pt:pointer-coarse:pl-2"
        onClick={() => switchTo(session, board)}
      >
        <span className="pt:w-6.5 pt:shrink-0">
          <PatternPicture world={doc.start} playing={false} className="pt:aspect-square pt:rounded-sm" />
        </span>
        <span className="pt:max-w-16 pt:truncate pt:sm:max-w-44">{title}</span>
      </button>
      <IconButton
        small
        icon={X}
        label={t('Close “{title}”', { title: excerpt(title) })}
        tipAt="below"
        className={classes('pt:-outline-offset-2', !isShown && 'pt:max-sm:hidden')}
        onClick={close}
      />
    </li>
  );
}

/** The row of open boards, which is there only while they are several. */
export function BoardTabs() {
  const t = useTranslate();
  const session = useSession();
  const { boards, shown } = useSessionState((state) => state);
  const shownDocument = useLife(({ doc }) => doc);
  return (
    <nav aria-label={t('Open boards')} className="pt:flex pt:shrink-0 pt:items-center pt:border-b pt:px-1.5">
      <Pictures className="pt:min-w-0 pt:overflow-x-auto pt:py-1 pt:[scrollbar-width:thin] pt:pointer-coarse:py-0.5">
        <ul className="pt:flex pt:gap-1">
          {boards.map((board) => (
            <BoardTab
              key={board.number}
              board={board}
              doc={board === shown ? shownDocument : board.state.doc}
              isShown={board === shown}
            />
          ))}
        </ul>
      </Pictures>
      <IconButton
        small
        icon={Plus}
        label={t('New board')}
        shortcut="M"
        tipAt="below"
        className="pt:ml-1"
        onClick={() => newBoard(session)}
      />
      <IconButton
        small
        icon={CopyPlus}
        label={t('Duplicate this board')}
        tipAt="below"
        onClick={() => duplicateBoard(session)}
      />
    </nav>
  );
}
