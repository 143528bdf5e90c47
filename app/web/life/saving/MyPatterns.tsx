import { Bookmark, Download, Pencil, Trash2, Upload } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { PatternShelf } from '../../../../components/library/PatternCard.tsx';
import { Button, IconButton } from '../../../../components/ui/Button.tsx';
import { classes } from '../../../../components/ui/classes.ts';
import { excerpt, msg, type Message } from '../../../../domain/text/message.ts';
import { useTranslate } from '../../../../hooks/react/appearance.tsx';
import { Caution } from '../common/Caution.tsx';
import { showDialog } from '../dialogs.ts';
import { pickFile } from '../common/pick-file.ts';
import { EarlierBoards } from './EarlierBoards.tsx';
import { exportPatterns, importPatterns } from './exchange.ts';
import { NameDialog } from './NameDialog.tsx';
import {
  addPatterns,
  deletePattern,
  refreshCollection,
  renamePattern,
  useCollection,
  type PatternRecord,
  type SavedPattern,
} from './patterns.ts';
import { StoredCard } from './StoredCard.tsx';

interface Outcome {
  readonly text: Message;
  readonly failed?: boolean;
  /** What Undo brings back, the latest last. */
  readonly deleted?: readonly PatternRecord[];
}

const afterDeleting = (deleted: readonly PatternRecord[]): Outcome | undefined =>
  deleted.length > 0
    ? { text: msg('Deleted “{name}”.', { name: excerpt(deleted.at(-1)!.name) }), deleted }
    : undefined;

export function MyPatterns() {
  const t = useTranslate();
  const { patterns, unreadable, trouble } = useCollection();
  const [renaming, setRenaming] = useState<SavedPattern>();
  const [outcome, setOutcome] = useState<Outcome>();
  const saveButton = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    const refresh = () => void refreshCollection();
    refresh();
    // Another tab may have changed them.
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);

  const deleted = outcome?.deleted ?? [];
  /** Other deletions may have finished while storage was busy, so this starts from the list as it is then. */
  const report = (failure: Message | undefined, gone: readonly PatternRecord[]) =>
    setOutcome((latest) => {
      const all = [...new Set([...(latest?.deleted ?? []), ...gone])];
      return failure ? { text: failure, failed: true, deleted: all } : afterDeleting(all);
    });
  async function remove(pattern: SavedPattern) {
    const failure = await deletePattern(pattern);
    report(failure, failure ? [] : [pattern.record]);
  }
  async function undo() {
    setOutcome(afterDeleting(deleted.slice(0, -1)));
    if (deleted.length === 1) saveButton.current?.focus();
    const failure = await addPatterns(deleted.slice(-1));
    if (failure) report(failure, deleted.slice(-1));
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
          {deleted.length > 0 && (
            // oxlint-disable-next-line jsx-a11y/no-autofocus -- the button that had the focus has gone with its card
            <Button small autoFocus key={deleted.length} onClick={() => void undo()}>
              {t('Bring it back')}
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
          {patterns.map((pattern) => {
            const { name, author, comments, savedAt, cells } = pattern.record;
            return (
              <StoredCard
                key={pattern.key}
                name={name}
                about={{ name, author, comments }}
                savedAt={savedAt}
                cells={cells}
              >
                <IconButton small icon={Pencil} label={t('Rename')} onClick={() => setRenaming(pattern)} />
                <IconButton
                  small
                  icon={Trash2}
                  label={t('Delete')}
                  tipAt="above-end"
                  onClick={() => void remove(pattern)}
                />
              </StoredCard>
            );
          })}
        </PatternShelf>
      )}
      <EarlierBoards />
      {renaming && (
        <NameDialog
          title={t('Rename the pattern')}
          action={t('Rename')}
          initialName={renaming.record.name}
          onSubmit={(name) => renamePattern(renaming, name)}
          onClose={() => setRenaming(undefined)}
        />
      )}
    </div>
  );
}
