import { useEffect, useState, type ReactNode } from 'react';
import type { World } from '../../../../components/index.ts';
import { PatternActions, PatternCard } from '../../../../components/library/index.ts';
import { FieldError } from '../../../../components/ui/index.ts';
import { LIFE } from '../../../../domain/rules/index.ts';
import { emptyWorld, isPlane, PLANE, population } from '../../../../domain/world/index.ts';
import { useLanguage, useTranslate } from '../../../../hooks/react/index.ts';
import type { About } from '../../../../hooks/store/index.ts';
import { INLINE_LENGTH, loadCells, worldOfCells } from '../saving/cells.ts';
import type { PatternRecord } from './patterns.ts';
import type { CellLocation } from '../saving/record.ts';

const BLANK = emptyWorld(LIFE, PLANE);

interface StoredCardProps extends CellLocation {
  name: string;
  about?: About;
  /** Absent, with `world` in place of stored cells, for a board that is only in memory. */
  savedAt?: number;
  world?: World;
  /** More buttons. */
  children?: ReactNode;
}

function formatTime(time: number, language: string) {
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(language, today ? { timeStyle: 'short' } : { dateStyle: 'medium' });
}

/** A shelf of saved patterns does not wait for a worker to start. */
async function worldAt(where: CellLocation): Promise<World> {
  if (where.cells && !where.held && !where.changes) return worldOfCells(where.cells);
  return (await loadCells(where)).world;
}

/** Rendering it asks for the cells. */
function LoadOnMount({ onShown }: { onShown: (wanted: true) => void }) {
  useEffect(() => onShown(true), [onShown]);
  return null;
}

/** A saved pattern or an earlier board. A large one is unpacked only once its card is chosen. */
export function StoredCard({
  name,
  about,
  savedAt,
  cells,
  held,
  changes,
  world: inMemory,
  children,
}: StoredCardProps) {
  const t = useTranslate();
  const { code } = useLanguage();
  const [where] = useState({ cells, held, changes });
  const [wanted, setWanted] = useState(!held && (cells ?? '').length <= 10 * INLINE_LENGTH);
  const [world, setWorld] = useState<World | 'damaged' | undefined>(inMemory);
  useEffect(() => {
    if (!wanted || inMemory) return;
    worldAt(where).then(setWorld, () => setWorld('damaged'));
  }, [wanted, where, inMemory]);

  return (
    <PatternCard
      name={name}
      caption={savedAt === undefined ? t('Not saved') : formatTime(savedAt, code)}
      world={typeof world === 'object' ? world : BLANK}
    >
      <LoadOnMount onShown={setWanted} />
      {typeof world === 'object' && (
        <>
          <p className="pt:wrap-anywhere pt:text-muted">
            {[about?.author, t('{count} {count|cell|cells}', { count: population(world) })]
              .filter(Boolean)
              .join(' · ')}
          </p>
          <PatternActions start={{ world, about }} opening={{ follow: isPlane(world) }}>
            {children}
          </PatternActions>
        </>
      )}
      {world === 'damaged' && (
        <>
          <FieldError>{t('Its cells are damaged and cannot be opened.')}</FieldError>
          <div className="pt:flex pt:gap-1.5">{children}</div>
        </>
      )}
    </PatternCard>
  );
}

export function SavedPatternCard({ record, children }: { record: PatternRecord; children?: ReactNode }) {
  const { name, author, comments, savedAt, cells } = record;
  return (
    <StoredCard name={name} about={{ name, author, comments }} savedAt={savedAt} cells={cells}>
      {children}
    </StoredCard>
  );
}
