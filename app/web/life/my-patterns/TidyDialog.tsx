import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { PatternPicture, Pictures } from '../../../../components/library/index.ts';
import { Button, Checkbox, Dialog, TextField } from '../../../../components/ui/index.ts';
import { nameOfRule } from '../../../../domain/rules/index.ts';
import { useLanguage, useTranslate } from '../../../../hooks/react/index.ts';
import { DeleteQuestion } from './EarlierBoards.tsx';
import { useEarlierBoards, type EarlierBoard } from './earlier-boards.ts';
import { cellsLength, formatTime, useUnpacked } from './stored-document.ts';
import { NO_CELLS } from './StoredCard.tsx';

const ROWS_AT_A_TIME = 100;

interface RowProps {
  board: EarlierBoard;
  isChosen: boolean;
  onChoose: (isChosen: boolean) => void;
}

function Row({ board, isChosen, onChoose }: RowProps) {
  const t = useTranslate();
  const { code } = useLanguage();
  const doc = useUnpacked(board);
  const { fields, savedAt, rule = '' } = board;
  const length = cellsLength(board);
  const kilobytes = length && Math.ceil((length + JSON.stringify(fields).length) / 1000);
  const facts = [
    savedAt === undefined ? t('Not saved') : formatTime(savedAt, code),
    nameOfRule(rule) ?? rule,
    kilobytes && kilobytes.toLocaleString(code, { style: 'unit', unit: 'kilobyte' }),
  ];
  return (
    <label className="pt:flex pt:cursor-pointer pt:items-center pt:gap-3 pt:rounded-lg pt:px-2 pt:py-1.5 pt:hover:bg-sunken pt:has-checked:bg-accent-soft">
      <input
        type="checkbox"
        className="pt:size-4 pt:shrink-0"
        checked={isChosen}
        onChange={({ target }) => onChoose(target.checked)}
      />
      <span className="pt:w-12 pt:shrink-0">
        <PatternPicture
          world={typeof doc === 'object' ? doc.start : NO_CELLS}
          playing={false}
          className="pt:aspect-square"
        />
      </span>
      <span className="pt:min-w-0 pt:truncate pt:font-medium">
        {fields.name || t('Unnamed board')}{' '}
        <span className="pt:block pt:truncate pt:text-[13px] pt:font-normal pt:text-muted">
          {facts.filter(Boolean).join(' · ')}
        </span>
      </span>
    </label>
  );
}

/** Deletes many earlier boards at once, as when storage has run short. */
export default function TidyDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const [query, setQuery] = useState('');
  const [count, setCount] = useState(ROWS_AT_A_TIME);
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [isAsking, setAsking] = useState(false);
  const { all, found, remove } = useEarlierBoards(query);
  // A board that the search hides is never deleted, even if it was ticked before.
  const chosen = found.filter(({ id }) => ticked.has(id));

  function tick(boards: readonly EarlierBoard[], isTicked: boolean) {
    const ids = new Set(boards.map(({ id }) => id));
    setTicked(new Set(isTicked ? [...ticked, ...ids] : [...ticked].filter((id) => !ids.has(id))));
    setAsking(false);
  }

  function deleteChosen() {
    remove(chosen);
    tick(chosen, false);
  }

  return (
    <Dialog
      title={t('Earlier boards')}
      onClose={onClose}
      actions={
        <>
          {isAsking && chosen.length > 0 && (
            <DeleteQuestion count={chosen.length} onDelete={deleteChosen} onCancel={() => setAsking(false)} />
          )}
          <Button
            icon={Trash2}
            aria-disabled={chosen.length === 0}
            className="pt:aria-disabled:opacity-50"
            onClick={() => setAsking(chosen.length > 0)}
          >
            {t('Delete')}
          </Button>
        </>
      }
    >
      {all.length === 0 ? (
        <p role="status" className="pt:text-muted">
          {t(
            'There are no earlier boards. If storage is still full, delete some of My patterns, or free some space on this device.',
          )}
        </p>
      ) : (
        <>
          <TextField
            type="search"
            label={t('Search by name, label, rule or date')}
            value={query}
            onChange={setQuery}
          />
          <div className="pt:flex pt:items-center pt:justify-between pt:gap-3 pt:px-2">
            <Checkbox
              label={t('Choose all')}
              checked={found.length > 0 && chosen.length === found.length}
              onChange={(isTicked) => tick(found, isTicked)}
            />
            <p role="status" className="pt:text-[13px] pt:text-muted">
              {t('{chosen} of {count} chosen', { chosen: chosen.length, count: found.length })}
            </p>
          </div>
          <Pictures
            role="group"
            aria-label={t('Earlier boards')}
            className="pt:-mt-2 pt:flex pt:flex-col pt:gap-0.5"
          >
            {found.slice(0, count).map((board) => (
              <Row
                key={board.id}
                board={board}
                isChosen={ticked.has(board.id)}
                onChoose={(isTicked) => tick([board], isTicked)}
              />
            ))}
          </Pictures>
          {found.length > count && (
            <Button small onClick={() => setCount(count * 2)}>
              {t('Show more ({count} left)', { count: found.length - count })}
            </Button>
          )}
        </>
      )}
    </Dialog>
  );
}
