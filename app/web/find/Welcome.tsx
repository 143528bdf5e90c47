import { Trash2 } from 'lucide-react';
import { useCallback, useState } from 'react';
import { writeProblem, type FindProblem } from '../../../domain/find/index.ts';
import { useFetched, useTranslate } from '../../../hooks/react/index.ts';
import { Button, IconButton, Question } from '../../../components/ui/index.ts';
import { alertError } from '../shell/alerts.ts';
import { storageTrouble } from '../shell/storage.ts';
import { ask, linkTo } from './address.ts';
import { forgetSearch, keptSearches, type KeptSearch } from './archive.ts';
import { EXAMPLES } from './examples.ts';
import { Conditions, Heading } from './parts.tsx';
import { shorthandOf, titleOf } from './words.ts';

function Example({ problem }: { problem: FindProblem }) {
  const t = useTranslate();
  return (
    <button
      type="button"
      className="pt:flex pt:size-full pt:items-center pt:gap-3.5 pt:rounded-2xl pt:border pt:bg-raised pt:p-3 pt:text-left pt:hover:border-accent"
      onClick={() => ask(problem)}
    >
      <span
        aria-hidden
        className="pt:flex pt:size-15 pt:shrink-0 pt:items-center pt:justify-center pt:rounded-xl pt:bg-accent-soft pt:text-lg pt:font-semibold pt:text-accent"
      >
        {shorthandOf(problem)}
      </span>
      <span className="pt:min-w-0">
        <span className="pt:block pt:font-medium">{t(titleOf(problem))}</span>{' '}
        <Conditions problem={problem} />
      </span>
    </button>
  );
}

function KeptRow({ kept, onDelete }: { kept: KeptSearch; onDelete: () => void }) {
  const t = useTranslate();
  const [isAsking, setAsking] = useState(false);
  const { problem, answers, finished } = kept;
  const title = t(titleOf(problem));
  const outcome = answers > 0 ? t('{count} found', { count: answers }) : t('Nothing was found');
  return (
    <li className="pt:border-b pt:py-1.5">
      <div className="pt:flex pt:items-center pt:gap-3">
        <a
          href={linkTo(problem)}
          className="pt:min-w-0 pt:flex-1 pt:py-1 pt:text-ink pt:no-underline pt:hover:text-accent"
        >
          <span className="pt:block">{title}</span> <Conditions problem={problem} />
        </a>
        <span className="pt:text-[13px] pt:text-muted">{finished ? outcome : t('Paused')}</span>
        <IconButton
          small
          icon={Trash2}
          label={t('Delete')}
          aria-label={`${t('Delete')}: ${title}`}
          tipAt="above-end"
          onClick={() => setAsking(true)}
        />
      </div>
      {isAsking && (
        <Question text={t('Delete this search, with its progress and its answers?')}>
          <Button small variant="primary" onClick={onDelete}>
            {t('Delete')}
          </Button>
          <Button small onClick={() => setAsking(false)}>
            {t('Cancel')}
          </Button>
        </Question>
      )}
    </li>
  );
}

function KeptSearches() {
  const t = useTranslate();
  const { value: all = [] } = useFetched(useCallback(() => keptSearches(), []));
  const [deleted, setDeleted] = useState<readonly KeptSearch[]>([]);
  const remove = (kept: KeptSearch) =>
    forgetSearch(kept.problem).then(
      () => setDeleted((before) => [...before, kept]),
      (error: unknown) => alertError(storageTrouble(error)),
    );
  const left = all.filter((kept) => !deleted.includes(kept));
  if (left.length === 0) return null;
  return (
    <section aria-labelledby="kept" className="pt:mt-3">
      <h3 id="kept" className="pt:font-semibold">
        {t('Your searches')}
      </h3>
      <ul>
        {left.map((kept) => (
          <KeptRow key={writeProblem(kept.problem)} kept={kept} onDelete={() => void remove(kept)} />
        ))}
      </ul>
    </section>
  );
}

/** Stands in for the answers until something is asked. */
export function Welcome() {
  const t = useTranslate();
  return (
    <>
      <div>
        <Heading>{t('Find a pattern to order')}</Heading>
        <p className="pt:mt-1 pt:max-w-150 pt:text-muted">
          {t(
            'Say how a pattern should behave, and Petri works out its cells. Try one of these, or ask your own question. Nothing is sent anywhere.',
          )}
        </p>
      </div>
      <ul aria-label={t('Examples')} className="pt:grid pt:gap-3 pt:lg:grid-cols-2">
        {EXAMPLES.map((problem, i) => (
          <li key={i}>
            <Example problem={problem} />
          </li>
        ))}
      </ul>
      <KeptSearches />
    </>
  );
}
