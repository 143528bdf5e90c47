import { Bookmark, Download, Pencil, Trash2, Upload } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { excerpt, msg, type Message } from '../../../../domain/text/index.ts';
import { useTranslate } from '../../../../hooks/react/index.ts';
import { PatternShelf } from '../../../../components/library/index.ts';
import { Button, Caution, classes, IconButton } from '../../../../components/ui/index.ts';
import { showDialog } from '../common/dialogs.ts';
import { pickFile } from '../../shell/files.ts';
import { checkPersistence, useIsPersistent } from '../../shell/storage.ts';
import { DeletedPatterns } from './DeletedPatterns.tsx';
import { EarlierBoards } from './EarlierBoards.tsx';
import { exportPatterns, importPatterns, MAY_BE_CLEARED } from './exchange.ts';
import { NameDialog } from '../common/NameDialog.tsx';
import {
  deleteForGood,
  deletePattern,
  nameOf,
  renamePattern,
  restorePattern,
  usePatterns,
  type SavedPattern,
} from './patterns.ts';
import { StoredCard } from './StoredCard.tsx';

interface Feedback {
  readonly text: Message;
  readonly failed?: boolean;
  /** A button beside the text. `run` resolves to what went wrong, if anything did. */
  readonly action?: {
    readonly key: string;
    readonly label: Message;
    readonly run: () => Promise<Message | undefined>;
  };
}

export function MyPatterns() {
  const t = useTranslate();
  const { patterns, unreadable, trouble } = usePatterns();
  const [renaming, setRenaming] = useState<SavedPattern>();
  const [outcome, setOutcome] = useState<Feedback>();
  const saveButton = useRef<HTMLButtonElement>(null);

  const isPersistent = useIsPersistent();
  useEffect(() => void checkPersistence(), []);

  /** The button that was pressed has gone, so the focus needs a new place. */
  function finishChange(failure?: Message) {
    setOutcome(failure && { text: failure, failed: true });
    saveButton.current?.focus({ preventScroll: true });
  }
  async function remove(pattern: SavedPattern) {
    const { key, record } = pattern;
    const failure = await deletePattern(pattern);
    if (failure) {
      // Even marking a pattern as deleted takes room, and deleting must be able to free some.
      const action = { key, label: msg('Delete for good'), run: () => deleteForGood(pattern) };
      return setOutcome({ text: failure, failed: true, action });
    }
    const action = { key, label: msg('Bring it back'), run: () => restorePattern(pattern) };
    setOutcome({ text: msg('Deleted “{name}”.', { name: excerpt(nameOf(record)) }), action });
  }
  async function takeFile(file: File) {
    const { text, problem } = await importPatterns(file);
    setOutcome({ text, failed: Boolean(problem) });
  }

  return (
    <div className="pt:flex pt:flex-col pt:gap-3">
      <div className="pt:grid pt:grid-cols-2 pt:gap-1.5">
        <Button
          small
          ref={saveButton}
          icon={Bookmark}
          className="pt:col-span-2"
          onClick={() => showDialog('save')}
        >
          {t('Save this board…')}
        </Button>
        <Button
          small
          variant="quiet"
          icon={Upload}
          onClick={() => pickFile((file) => void takeFile(file), '.json,application/json')}
        >
          {t('Import…')}
        </Button>
        <Button
          small
          variant="quiet"
          icon={Download}
          disabled={!patterns?.length && unreadable.length === 0}
          onClick={exportPatterns}
        >
          {t('Export all')}
        </Button>
      </div>
      {outcome && (
        <div className="pt:flex pt:min-h-10 pt:items-center pt:justify-between pt:gap-2 pt:rounded-lg pt:bg-sunken pt:py-1 pt:pr-1 pt:pl-2.5 pt:text-[13px]">
          <p
            role={outcome.failed ? 'alert' : 'status'}
            className={classes('pt:py-1 pt:wrap-anywhere', outcome.failed && 'pt:text-danger')}
          >
            {t(outcome.text)}
          </p>
          {outcome.action && (
            <Button
              small
              // oxlint-disable-next-line jsx-a11y/no-autofocus -- the button that had the focus has gone with its card
              autoFocus={!outcome.failed}
              key={outcome.action.key}
              onClick={() => void outcome.action?.run().then(finishChange)}
            >
              {t(outcome.action.label)}
            </Button>
          )}
        </div>
      )}
      {trouble && <Caution>{t(trouble)}</Caution>}
      {unreadable.length > 0 && (
        <Caution>
          {t(
            'Saved patterns that are damaged or come from a newer Petri: {count}. They are left untouched, and an export includes them.',
            {
              count: unreadable.length,
            },
          )}
        </Caution>
      )}
      {patterns?.length === 0 && (
        <p className="pt:py-3 pt:text-center pt:text-[13px] pt:text-muted">
          {t('Nothing here yet. Save a board that you like, and it stays in this browser.')}
        </p>
      )}
      {patterns && patterns.length > 0 && (
        <PatternShelf label={t('Saved patterns')}>
          {patterns.map((pattern) => (
            <StoredCard key={pattern.key} stored={pattern.record}>
              <IconButton small icon={Pencil} label={t('Rename')} onClick={() => setRenaming(pattern)} />
              <IconButton
                small
                icon={Trash2}
                label={t('Delete')}
                tipAt="above-end"
                onClick={() => void remove(pattern)}
              />
            </StoredCard>
          ))}
        </PatternShelf>
      )}
      {isPersistent === false && Boolean(patterns?.length) && (
        <p className="pt:text-[13px] pt:text-muted">{t(MAY_BE_CLEARED)}</p>
      )}
      <DeletedPatterns onChange={finishChange} />
      <EarlierBoards />
      {renaming && (
        <NameDialog
          title={t('Rename the pattern')}
          action={t('Rename')}
          initialName={nameOf(renaming.record)}
          onSubmit={(name) => renamePattern(renaming, name)}
          onClose={() => setRenaming(undefined)}
        />
      )}
    </div>
  );
}
