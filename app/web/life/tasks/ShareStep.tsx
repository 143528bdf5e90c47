import { ListPlus } from 'lucide-react';
import { useCallback, useState } from 'react';
import { writeFields, type BoardDocument } from '../../../../domain/document/index.ts';
import type { Result } from '../../../../domain/text/index.ts';
import { useAsync, useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import { open } from '../../../../hooks/store/index.ts';
import { Button, Caution, Dialog, FieldError } from '../../../../components/ui/index.ts';
import { addToLesson, MY_LESSON_ADDRESS } from '../../shell/my-lesson.ts';
import { Copyable } from '../sharing/Copyable.tsx';
import { linkFor } from '../worker/file-worker.ts';
import { BLANK, storeDraft } from './draft.ts';

export interface SolvedTask {
  /** Without the author's answer. */
  readonly doc: BoardDocument;
  /** Whether the board meets the goal as it is given. */
  readonly needsNoMove: boolean;
}

function AddToLesson({ doc }: { doc: BoardDocument }) {
  const t = useTranslate();
  const [added, setAdded] = useState<Result<number>>();
  function add() {
    const result = addToLesson(doc);
    if (result.ok) storeDraft(BLANK);
    setAdded(result);
  }
  return (
    <div className="pt:flex pt:flex-col pt:items-start pt:gap-2 pt:border-t pt:pt-4">
      <p className="pt:text-muted">{t('Several tasks make a lesson, which pupils can hand in.')}</p>
      <Button
        icon={ListPlus}
        aria-disabled={added?.ok}
        className="pt:aria-disabled:opacity-40"
        onClick={() => added?.ok || add()}
      >
        {t('Add to my lesson')}
      </Button>
      <p role="status">
        {added?.ok && (
          <>
            {t('Your lesson has {count} {count|task|tasks}.', { count: added.value })}{' '}
            <a href={MY_LESSON_ADDRESS} className="pt:font-medium pt:text-accent pt:underline">
              {t('Arrange and share it')}
            </a>
          </>
        )}
      </p>
      <FieldError>{added?.ok === false && t(added.error.text)}</FieldError>
    </div>
  );
}

export function ShareStep({
  doc,
  needsNoMove,
  onBack,
  onClose,
}: SolvedTask & { onBack: () => void; onClose: () => void }) {
  const t = useTranslate();
  const store = useLifeStore();
  const link = useAsync(
    useCallback(
      (signal: AbortSignal) =>
        linkFor({ initial: doc.start, generation: doc.start.generation, texts: writeFields(doc) }, signal),
      [doc],
    ),
  );
  function putOnBoard() {
    open(store, doc);
    // It is the author's work, so it must stay among the earlier boards when something replaces it.
    store.setState({ origin: 'remade' });
    storeDraft(BLANK);
    onClose();
  }
  const actions = (
    <>
      <Button className="pt:mr-auto" onClick={onBack}>
        {t('Change it')}
      </Button>
      <Button variant="primary" onClick={putOnBoard}>
        {t('Put it on my board')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Your task is ready')} actions={actions} onClose={onClose}>
      {needsNoMove && (
        <Caution>{t('The board meets the goal as it is, so the player has nothing to do.')}</Caution>
      )}
      <p>
        {t(
          'It can be solved, and your solution is not in the link. From your board it can also be saved, downloaded or embedded.',
        )}
      </p>
      {link?.ok && (
        <Copyable label={t('Link')} action={t('Copy the link')} text={`${location.origin}/#${link.value}`} />
      )}
      <FieldError>{link?.ok === false && t(link.error.text)}</FieldError>
      <AddToLesson doc={doc} />
    </Dialog>
  );
}
