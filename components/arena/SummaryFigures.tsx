import type { ReactNode } from 'react';
import { useFigure, useTranslate } from '../../hooks/react/index.ts';
import type { Summary } from '../../hooks/store/index.ts';
import { CAPTION } from '../ui/classes.ts';

/** As minutes and seconds, such as 2:05. */
export const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

/** How a life went. Its children stand beside the score. */
export function SummaryFigures({ summary, children }: { summary: Summary; children?: ReactNode }) {
  const t = useTranslate();
  const figure = useFigure();
  const figures = [
    [t('Time alive'), clockTime(summary.seconds)],
    [t('Best rank'), summary.bestRank],
    [t('Pellets eaten'), figure(summary.pelletsEaten)],
    [t('Cells eaten'), figure(summary.cellsEaten)],
  ] as const;
  return (
    <div className="pt:flex pt:flex-col pt:gap-4 pt:[@media(max-height:480px)]:flex-row pt:[@media(max-height:480px)]:items-center">
      <div className="pt:flex pt:shrink-0 pt:items-end pt:justify-between pt:gap-3">
        <dl>
          <dt className={CAPTION}>{t('Highest score')}</dt>
          <dd className="pt:text-3xl pt:font-semibold pt:text-accent">{figure(summary.score)}</dd>
        </dl>
        {children}
      </div>
      <dl className="pt:grid pt:grow pt:grid-cols-2 pt:gap-3 pt:rounded-xl pt:bg-sunken pt:p-3 pt:[@media(max-height:480px)]:grid-cols-4 pt:[@media(max-height:480px)]:py-2">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt className={CAPTION}>{label}</dt>
            <dd className="pt:text-base pt:font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
