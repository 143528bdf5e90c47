import { PatternShelf } from '../../../../components/library/index.ts';
import { useTranslate } from '../../../../hooks/react/index.ts';
import { StoredCard } from './StoredCard.tsx';
import type { CellLocation } from '../saving/record.ts';
import { useOpenBoards, usePresentSlot, useUnsavedBoards } from '../saving/session.ts';
import { listSlots } from '../saving/slots.ts';

const identityOf = ({ held, cells, changes = [] }: CellLocation) => `${held?.[0] ?? cells} ${changes.join()}`;

function earlierBoards(openSlots: readonly (string | undefined)[]) {
  try {
    const slots = listSlots();
    const seen = new Set(slots.filter(({ slot }) => openSlots.includes(slot)).map(identityOf));
    return slots.filter((board) => {
      if (!board.own || seen.has(identityOf(board))) return false;
      seen.add(identityOf(board));
      return true;
    });
  } catch {
    // Blocked storage has been reported, and holds no boards.
    return [];
  }
}

/** The boards that were closed, and the user's own that a link, a file or another visit took the place of. */
export function EarlierBoards() {
  const t = useTranslate();
  const unsaved = useUnsavedBoards();
  const boards = earlierBoards([usePresentSlot(), ...useOpenBoards().map(({ slot }) => slot)]);
  if (boards.length + unsaved.length === 0) return null;
  return (
    <section className="pt:flex pt:flex-col pt:gap-2 pt:border-t pt:pt-3">
      <h2 className="pt:font-semibold">{t('Earlier boards')}</h2>
      <p className="pt:text-[13px] pt:text-muted">
        {t(
          'Your latest unsaved work, from before you opened a link or a file, and from other tabs and visits.',
        )}
      </p>
      <PatternShelf label={t('Earlier boards')}>
        {unsaved.map(({ slot, start: { world, about } }) => (
          <StoredCard key={slot} name={about?.name || t('Unnamed board')} about={about} world={world} />
        ))}
        {boards.map(({ slot, ...board }) => (
          <StoredCard
            key={`${slot} ${identityOf(board)}`}
            {...board}
            name={board.about?.name || t('Unnamed board')}
          />
        ))}
      </PatternShelf>
    </section>
  );
}
