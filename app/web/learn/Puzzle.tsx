import { Share2, Trophy } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import { Button, CAPTION, Dialog } from '../../../components/ui/index.ts';
import { describeScore, puzzleTask, scoreOf, type Puzzle } from '../../../domain/learn/index.ts';
import type { Answer } from '../../../domain/tasks/index.ts';
import { excerpt } from '../../../domain/text/index.ts';
import { useAsync, useLanguage, useTranslate } from '../../../hooks/react/index.ts';
import { sharedWorker } from '../../../hooks/workers/index.ts';
import { Copyable } from '../life/sharing/Copyable.tsx';
import { linkTo, OVERVIEW, puzzleAddress } from './address.ts';
import { Failure } from './parts.tsx';
import { puzzleKey, useProgress } from './progress.ts';
import type { jobs } from './puzzle-jobs.ts';
import PuzzleWorker from './puzzle.worker.ts?worker&inline';
import { Runner } from './Runner.tsx';

const puzzleWorker = sharedWorker<typeof jobs>({
  worker: () => new PuzzleWorker(),
  fallback: () => import('./puzzle-jobs.ts'),
  cacheShare: 1 / 8,
});

/** The address of a puzzle, chosen once. */
export const useRandomPuzzle = (): string =>
  useState(() => puzzleAddress(String(Math.floor(Math.random() * 1e6))))[0];

function usePuzzleTitle(seed: string): string {
  const t = useTranslate();
  const { code } = useLanguage();
  const day = new Date(seed);
  if (day.toJSON()?.slice(0, 10) !== seed) return t('Puzzle {seed}', { seed: excerpt(seed) });
  return t('Puzzle of {date}', {
    date: day.toLocaleDateString(code, { dateStyle: 'long', timeZone: 'UTC' }),
  });
}

function Scores({ seed, puzzle }: { seed: string; puzzle: Puzzle }) {
  const t = useTranslate();
  const title = usePuzzleTitle(seed);
  const [isSharing, setIsSharing] = useState(false);
  const solution = useProgress(({ tasks }) => tasks[puzzleKey(seed)]?.solution);
  const score = solution && scoreOf(puzzle, solution);
  const best = t(describeScore(puzzle, puzzle.best));
  const own = score && t(describeScore(puzzle, score));
  const boast = own ? t('{title}. My score: {own}. Best possible: {best}.', { title, own, best }) : title;
  return (
    <div className="pt:mt-2 pt:flex pt:flex-col pt:items-start pt:gap-3 pt:rounded-xl pt:bg-sunken pt:p-3">
      <dl
        aria-live="polite"
        className="pt:grid pt:w-full pt:grid-flow-col pt:grid-cols-2 pt:grid-rows-[auto_auto] pt:gap-x-3"
      >
        <dt className={CAPTION}>{t('Best possible')}</dt>
        <dd className="pt:font-semibold">{best}</dd>
        <dt className={CAPTION}>{t('Your best')}</dt>
        <dd className="pt:font-semibold">{own ?? '–'}</dd>
      </dl>
      {score === puzzle.best && (
        <p className="pt:flex pt:items-center pt:gap-1.5 pt:font-medium pt:text-accent">
          <Trophy size={16} aria-hidden />
          {t('Nobody can do better.')}
        </p>
      )}
      <Button small icon={Share2} onClick={() => setIsSharing(true)}>
        {t('Share this puzzle')}
      </Button>
      {isSharing && (
        <Dialog title={t('Share this puzzle')} onClose={() => setIsSharing(false)}>
          <Copyable
            label={t('The link does not give your answer away')}
            action={t('Copy')}
            text={`${boast}\n${linkTo(puzzleAddress(seed))}`}
          />
        </Dialog>
      )}
    </div>
  );
}

function Solving({ seed, puzzle }: { seed: string; puzzle: Puzzle }) {
  const t = useTranslate();
  const doc = useMemo(() => puzzleTask(puzzle, t), [puzzle, t]);
  const isBetter = useCallback(
    (answer: Answer, kept: Answer) =>
      Math.abs(scoreOf(puzzle, answer) - puzzle.best) < Math.abs(scoreOf(puzzle, kept) - puzzle.best),
    [puzzle],
  );
  return (
    <Runner
      doc={doc}
      progressKey={puzzleKey(seed)}
      isBetter={isBetter}
      name={doc.name!}
      caption={usePuzzleTitle(seed)}
      back={{ href: OVERVIEW, label: t('The course') }}
      next={{ href: useRandomPuzzle(), label: t('Another puzzle') }}
    >
      <Scores seed={seed} puzzle={puzzle} />
    </Runner>
  );
}

export function PuzzleView({ seed }: { seed: string }) {
  const t = useTranslate();
  const made = useAsync(useCallback((signal) => puzzleWorker.run('puzzle', seed, { signal }), [seed]));
  if (made)
    return made.ok ? <Solving seed={seed} puzzle={made.value} /> : <Failure cause={made.error.text} />;
  return (
    <p role="status" className="pt:m-auto pt:text-muted">
      {t('Making the puzzle…')}
    </p>
  );
}
