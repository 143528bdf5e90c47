import { lazy } from 'react';
import { describeKind, type CensusRow } from '../../domain/fate/index.ts';
import { msg } from '../../domain/text/index.ts';
import { useFate, useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { toggleCensusRow } from '../../hooks/store/index.ts';
import { Deferred } from '../ui/Deferred.tsx';
import { Section } from './Section.tsx';

const CensusCard = lazy(() => import('../objects/CensusCard.tsx'));

const MOST_ROWS = 60;

const kindOf = (row: CensusRow) => (row.escaping ? msg('Escaping ship') : describeKind(row));

/** An object that leans on a wall is nothing without it, and has neither a code nor dying cells to show for that. */
const standsAlone = ({ apgcode, picture }: CensusRow) =>
  apgcode !== undefined || picture.cells.some(({ state }) => state > 1);

function Picture({ width, height, cells }: CensusRow['picture']) {
  const side = Math.max(width, height, 4) + 1;
  return (
    <svg
      aria-hidden
      viewBox={`${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`}
      className="pt:size-9 pt:rounded-md pt:border pt:bg-board pt:fill-cell"
    >
      <path d={cells.map(({ x, y }) => `M${x + 0.06} ${y + 0.06}h.88v.88h-.88z`).join('')} />
    </svg>
  );
}

export function Census() {
  const t = useTranslate();
  const store = useLifeStore();
  const fate = useFate();
  const chosen = useLife(({ highlighted }) => highlighted?.row);
  if (!fate?.census?.rows.length) return null;
  const { rows } = fate.census;
  return (
    <Section title={t('What is left')}>
      <ul className="pt:-mx-2">
        {rows.slice(0, MOST_ROWS).map((row, i) => (
          <li key={i}>
            <button
              type="button"
              aria-pressed={row === chosen}
              title={row.apgcode}
              className="pt:flex pt:w-full pt:items-center pt:gap-2.5 pt:rounded-lg pt:px-2 pt:py-1 pt:hover:bg-ink/7 pt:aria-pressed:bg-accent-soft"
              onClick={() => toggleCensusRow(store, row)}
            >
              <Picture {...row.picture} />
              <span className="pt:flex pt:min-w-0 pt:flex-1 pt:flex-col pt:leading-tight">
                <span className="pt:truncate pt:font-medium pt:first-letter:uppercase">
                  {row.name ? t(row.name) : t('Unnamed object')}
                </span>{' '}
                <span className="pt:truncate pt:text-xs pt:text-muted">
                  {[t(kindOf(row)), row.apgcode].filter(Boolean).join(' · ')}
                </span>
              </span>{' '}
              <span className="pt:font-semibold">{t('×{count}', { count: row.count })}</span>
            </button>
            {row === chosen && standsAlone(row) && (
              <div className="pt:mx-2 pt:mt-1 pt:mb-2 pt:rounded-lg pt:border pt:bg-raised pt:p-2.5">
                <Deferred>
                  <CensusCard row={row} />
                </Deferred>
              </div>
            )}
          </li>
        ))}
      </ul>
      {rows.length > MOST_ROWS && (
        <p className="pt:text-muted">
          {t('And {count} rarer {count|kind|kinds}.', { count: rows.length - MOST_ROWS })}
        </p>
      )}
    </Section>
  );
}
