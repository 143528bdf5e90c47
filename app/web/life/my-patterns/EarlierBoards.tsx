import { ListChecks, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslate } from '../../../../hooks/react/index.ts';
import { PatternShelf } from '../../../../components/library/index.ts';
import { Button, IconButton, Question, TextField } from '../../../../components/ui/index.ts';
import { showDialog } from '../common/dialogs.ts';
import { useEarlierBoards } from './earlier-boards.ts';
import { StoredCard } from './StoredCard.tsx';

const CARDS_AT_A_TIME = 24;

export function DeleteQuestion({
  count,
  onDelete,
  onCancel,
}: {
  count: number;
  onDelete: () => void;
  onCancel: () => void;
}) {
  const t = useTranslate();
  return (
    <div className="pt:w-full">
      <Question text={t('Delete {count} {count|board|boards}? This cannot be undone.', { count })}>
        <Button small onClick={onDelete}>
          {t('Delete for good')}
        </Button>
        <Button small onClick={onCancel}>
          {t('Cancel')}
        </Button>
      </Question>
    </div>
  );
}

function DeleteButton({ onDelete }: { onDelete: () => void }) {
  const t = useTranslate();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <IconButton small icon={Trash2} label={t('Delete')} tipAt="above-end" onClick={() => setAsking(true)} />
      {isAsking && <DeleteQuestion count={1} onDelete={onDelete} onCancel={() => setAsking(false)} />}
    </>
  );
}

/** The user's own boards that were closed or replaced. Only the user deletes them. */
export function EarlierBoards() {
  const t = useTranslate();
  const [query, setQuery] = useState('');
  const [count, setCount] = useState(CARDS_AT_A_TIME);
  const { all, found, remove } = useEarlierBoards(query);
  const tidyButton = useRef<HTMLButtonElement>(null);
  if (all.length === 0) return null;
  return (
    <section className="pt:flex pt:flex-col pt:gap-2 pt:border-t pt:pt-3">
      <div className="pt:flex pt:items-center pt:justify-between pt:gap-2">
        <h2 className="pt:font-semibold">{t('Earlier boards')}</h2>
        <Button small ref={tidyButton} variant="quiet" icon={ListChecks} onClick={() => showDialog('tidy')}>
          {t('Tidy up…')}
        </Button>
      </div>
      <p className="pt:text-[13px] pt:text-muted">
        {t('Boards that you cleared, replaced or closed stay here until you delete them.')}
      </p>
      {(all.length > 3 || query) && (
        <TextField
          type="search"
          label={t('Search by name, label, rule or date')}
          value={query}
          onChange={setQuery}
        />
      )}
      <p role="status" className="pt:text-[13px] pt:text-muted pt:empty:hidden">
        {query.trim() && t('{count} {count|board|boards} found.', { count: found.length })}
      </p>
      <PatternShelf label={t('Earlier boards')}>
        {found.slice(0, count).map((board) => (
          <StoredCard key={board.id} stored={board}>
            <DeleteButton
              onDelete={() => {
                remove([board]);
                // The button that had the focus goes with its card.
                tidyButton.current?.focus({ preventScroll: true });
              }}
            />
          </StoredCard>
        ))}
      </PatternShelf>
      {found.length > count && (
        <Button small onClick={() => setCount(count * 2)}>
          {t('Show more ({count} left)', { count: found.length - count })}
        </Button>
      )}
    </section>
  );
}
