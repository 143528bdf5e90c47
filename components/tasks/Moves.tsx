import { movesLeft, type Task } from '../../domain/tasks/index.ts';
import { useLife, useLifeStore, useTranslate, type Translate } from '../../hooks/react/index.ts';
import { setAnswer, takePiece } from '../../hooks/store/index.ts';
import { Button } from '../ui/Button.tsx';
import { Options } from './Options.tsx';
import { RlePicture } from './RlePicture.tsx';

function cellsLeft(t: Translate, { add, remove, change }: Task, left: ReturnType<typeof movesLeft>): string {
  const isCounted = (limit?: number | 'any'): limit is number => typeof limit === 'number' && limit > 0;
  const counted = [
    isCounted(add) && t('Cells left to add: {left} of {limit}.', { left: left.add, limit: add }),
    isCounted(remove) && t('Cells left to remove: {left} of {limit}.', { left: left.remove, limit: remove }),
    isCounted(change) && t('Cells left to change: {left} of {limit}.', { left: left.change, limit: change }),
  ];
  const free = [
    Math.min(left.add, left.change) === Infinity && t('Add as many cells as you like.'),
    Math.min(left.remove, left.change) === Infinity && t('Remove as many cells as you like.'),
  ];
  const texts = free.every(Boolean) ? [t('Change as many cells as you like.')] : [...counted, ...free];
  return texts.filter(Boolean).join(' ');
}

/** What the player may still do: cells, pieces, and a choice of rule or edges. */
export function Moves({ task }: { task: Task }) {
  const t = useTranslate();
  const store = useLifeStore();
  const answer = useLife(({ doc }) => doc.answer);
  const left = movesLeft(task, answer);
  const cells = cellsLeft(t, task, left);
  const { pieces = [], choices } = task;
  const advice = !answer?.placed
    ? t('Choose a piece to place it.')
    : left.pieces.every((count) => count <= 0)
      ? t('Choose a piece again to move it.')
      : t('Choose a cell of a piece to take it back.');
  return (
    <>
      {choices && (
        <Options
          label={t('Your choice')}
          names={choices.map(({ name }) => name)}
          chosen={answer?.choice ?? 0}
          onChoose={(index) => setAnswer(store, { choice: index || undefined })}
        />
      )}
      {pieces.length > 0 && (
        <div
          role="group"
          aria-label={t('Pieces')}
          className="pt:flex pt:flex-wrap pt:items-center pt:gap-1.5"
        >
          {[...pieces.entries()].map(([index, piece]) => (
            <Button
              key={index}
              className="pt:max-w-full pt:pl-1.5"
              aria-label={t('{name}: {count} left', {
                name: piece.name || t('Piece'),
                count: left.pieces[index]!,
              })}
              onClick={() => takePiece(store, index)}
            >
              <RlePicture cells={piece.cells} className="pt:size-7" />
              <span className="pt:truncate">{piece.name}</span>
              <span className="pt:text-muted">×{left.pieces[index]}</span>
            </Button>
          ))}
          <p className="pt:flex pt:min-h-8 pt:items-center pt:min-w-0 pt:grow pt:basis-32 pt:text-[13px] pt:leading-4 pt:text-muted">
            {advice}
          </p>
        </div>
      )}
      {cells && (
        <p aria-live="polite" className="pt:text-[13px] pt:text-muted">
          {cells}
        </p>
      )}
    </>
  );
}
