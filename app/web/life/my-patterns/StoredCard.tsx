import { useEffect, useState, type ReactNode } from 'react';
import { PatternActions, PatternCard } from '../../../../components/library/index.ts';
import { FieldError } from '../../../../components/ui/index.ts';
import { LIFE } from '../../../../domain/rules/index.ts';
import { hidesFuture } from '../../../../domain/tasks/index.ts';
import { emptyWorld, isPlane, PLANE, population } from '../../../../domain/world/index.ts';
import { useLanguage, useTranslate } from '../../../../hooks/react/index.ts';
import { formatTime, useUnpacked, type StoredDocument } from './stored-document.ts';

export const NO_CELLS = emptyWorld(LIFE, PLANE);

/** Rendering it asks for the cells. */
function LoadOnMount({ onShown }: { onShown: (wanted: true) => void }) {
  useEffect(() => onShown(true), [onShown]);
  return null;
}

/** A saved pattern or an earlier board. The children are more buttons. */
export function StoredCard({ stored, children }: { stored: StoredDocument; children?: ReactNode }) {
  const t = useTranslate();
  const { code } = useLanguage();
  const [wanted, setWanted] = useState(false);
  const doc = useUnpacked(stored, wanted);
  const { name } = stored.fields;
  return (
    <PatternCard
      name={name || t('Unnamed board')}
      caption={stored.savedAt === undefined ? t('Not saved') : formatTime(stored.savedAt, code)}
      world={typeof doc === 'object' ? doc.start : NO_CELLS}
      speed={typeof doc === 'object' && hidesFuture(doc.task) ? 0 : undefined}
    >
      <LoadOnMount onShown={setWanted} />
      {typeof doc === 'object' && (
        <>
          <p className="pt:wrap-anywhere pt:text-muted">
            {[
              doc.author,
              t('{count} {count|cell|cells}', { count: population(doc.start) }),
              doc.marks && t('{count} {count|mark|marks}', { count: doc.marks.length }),
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
          <PatternActions doc={{ ...doc, name }} opening={{ follow: isPlane(doc.start) }}>
            {children}
          </PatternActions>
        </>
      )}
      {doc === 'damaged' && (
        <>
          <FieldError>{t('Its cells are damaged and cannot be opened.')}</FieldError>
          <div className="pt:flex pt:gap-1.5">{children}</div>
        </>
      )}
    </PatternCard>
  );
}
