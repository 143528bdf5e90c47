import { DIFFICULTIES } from '../../domain/arena/index.ts';
import { useLanguage, useTranslate } from '../../hooks/react/index.ts';
import { bestOn, type BestScore } from '../../hooks/store/index.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { CAPTION } from '../ui/classes.ts';
import { DIFFICULTY_NAMES } from './lobby-parts.tsx';
import { clockTime } from './SummaryFigures.tsx';

export function BestScoresDialog({ scores, onClose }: { scores: readonly BestScore[]; onClose: () => void }) {
  const t = useTranslate();
  const { code } = useLanguage();
  return (
    <Dialog title={t('Best scores')} onClose={onClose}>
      {scores.length === 0 && (
        <p className="pt:text-muted">
          {t('No scores yet. Play a match, and your best will be kept in this browser.')}
        </p>
      )}
      {DIFFICULTIES.filter((difficulty) => bestOn(scores, difficulty).length > 0).map((difficulty) => (
        <table key={difficulty} className="pt:w-full pt:table-fixed pt:border-collapse pt:text-right">
          <caption className="pt:text-left pt:font-semibold">{t(DIFFICULTY_NAMES[difficulty])}</caption>
          <thead className={CAPTION}>
            <tr>
              <th className="pt:w-2/5 pt:text-left">{t('Name')}</th>
              <th>{t('Score')}</th>
              <th>{t('Best rank')}</th>
              <th>{t('Time alive')}</th>
            </tr>
          </thead>
          <tbody>
            {bestOn(scores, difficulty).map(({ name, score, bestRank, seconds, date, livingFood }, place) => (
              <tr key={place} className="pt:border-t">
                <td className="pt:py-1 pt:text-left">
                  <bdi className="pt:block pt:truncate">{name}</bdi>
                  <span className="pt:block pt:text-xs pt:text-muted">
                    {new Date(date).toLocaleDateString(code, { dateStyle: 'medium' })}
                    {livingFood && ` · ${t('Living food')}`}
                  </span>
                </td>
                <td className="pt:font-semibold">{score.toLocaleString(code)}</td>
                <td>{bestRank}</td>
                <td>{clockTime(seconds)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </Dialog>
  );
}

export function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const shortcuts = [
    ['← ↑ → ↓', t('Steer')],
    [t('Space'), t('Split, to catch a smaller cell')],
    ['W', t('Eject mass; hold to keep ejecting')],
    ['P', t('Pause or resume')],
    ['Enter', t('Join the match')],
    ['← →', t('Follow another player while watching')],
    ['?', t('Keyboard shortcuts')],
  ] as const;
  return (
    <Dialog title={t('Keyboard shortcuts')} onClose={onClose}>
      <dl className="pt:flex pt:flex-col pt:gap-2">
        {shortcuts.map(([keys, effect]) => (
          <div key={keys} className="pt:flex pt:items-center pt:justify-between pt:gap-4">
            <dt>{effect}</dt>
            <dd className="pt:shrink-0">
              <kbd className="pt:rounded-md pt:bg-sunken pt:px-2 pt:py-1 pt:font-[inherit] pt:text-[13px]">
                {keys}
              </kbd>
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
