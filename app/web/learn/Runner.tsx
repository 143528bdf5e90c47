// Plays one task among several. The course, lessons, hand-ins and puzzles all use it.
import { ArrowLeft, ArrowRight, ExternalLink } from 'lucide-react';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { Board, LifeProvider, TaskPanel } from '../../../components/index.ts';
import { Button, CAPTION, classes } from '../../../components/ui/index.ts';
import { answered } from '../../../domain/document/index.ts';
import { fragmentOf, type TaskDocument } from '../../../domain/learn/index.ts';
import type { Answer } from '../../../domain/tasks/index.ts';
import { attempt } from '../../../domain/text/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../../hooks/react/index.ts';
import { checkOf, isSolved, open, resizeViewport, type LifeStore } from '../../../hooks/store/index.ts';
import { Badge, LinkButton, ViewTitle, type TaskEntry } from './parts.tsx';
import { recordWork, useProgress } from './progress.ts';

/** In pixels. A task of four cells should not be lost on a large screen. */
const LARGEST_CELL = 64;

interface Place {
  readonly href: string;
  readonly label: string;
}

interface Playing {
  readonly doc: TaskDocument;
  /** Where the player's work is kept. Without it, nothing is. */
  readonly progressKey?: string;
  /** The answer to open with, in place of the player's own. */
  readonly answer?: Answer;
  /** Whether a new solution replaces the one that is kept. By default it does. */
  readonly isBetter?: (answer: Answer, kept: Answer) => boolean;
}

interface RunnerProps extends Playing {
  readonly name: string;
  /** What the task is part of. */
  readonly caption: string;
  readonly siblings?: readonly TaskEntry[];
  readonly index?: number;
  readonly back: Place;
  readonly next: Place;
  /** Shown under the task. */
  readonly children?: ReactNode;
}

/** Keeps the answer as it changes, and what each check finds, until the returned function is called. */
function keepWork(store: LifeStore, key: string, isBetter: Playing['isBetter']): () => void {
  const { doc } = store.getState();
  // A question that nothing checks is done with once it has been seen.
  if (!doc.task?.goal) recordWork(key, () => ({ solution: {} }));
  let seenAnswer = doc.answer;
  let seenCheck = checkOf(store.getState());
  return store.subscribe(() => {
    const state = store.getState();
    const { answer } = state.doc;
    const check = checkOf(state);
    if (answer !== seenAnswer) recordWork(key, () => ({ draft: answer }));
    const found = check === seenCheck ? undefined : check?.result;
    const now = answer ?? {};
    if (found === 'pass')
      recordWork(key, ({ solution }) =>
        solution && isBetter?.(now, solution) === false ? {} : { solution: now },
      );
    // A board that opens with a miss checks it again, which is no new miss.
    if (found === 'miss' && state.taskCheck?.isAsked)
      recordWork(key, ({ solution, misses = 0 }) => (solution ? {} : { misses: misses + 1 }));
    seenAnswer = answer;
    seenCheck = check;
  });
}

function Opening({ doc, progressKey, answer, isBetter }: Playing) {
  const store = useLifeStore();
  useLayoutEffect(() => {
    const given = progressKey ? useProgress.getState().tasks[progressKey]?.draft : answer;
    const resumed = given && attempt(() => answered(doc, given));
    resizeViewport(store, { largestCell: LARGEST_CELL });
    open(store, resumed?.ok ? resumed.value : doc);
    // Undo must not lead out of the task.
    store.setState({ past: [] });
  }, [store, doc, progressKey, answer]);
  useEffect(
    () => (progressKey ? keepWork(store, progressKey, isBetter) : undefined),
    [store, progressKey, isBetter],
  );
  return null;
}

const bringIntoSight = (link: HTMLElement | null) =>
  link?.scrollIntoView?.({ block: 'nearest', inline: 'center' });

function Steps({ siblings, index }: { siblings: readonly TaskEntry[]; index?: number }) {
  const t = useTranslate();
  return (
    <ol className="pt:flex pt:min-w-0 pt:overflow-x-auto">
      {siblings.map(({ name, href, isSolved: isDone }, i) => (
        <li key={href}>
          <a
            href={href}
            ref={i === index ? bringIntoSight : undefined}
            title={name}
            aria-label={`${i + 1}. ${name}${isDone ? ` (${t('solved')})` : ''}`}
            aria-current={i === index ? 'step' : undefined}
            className="pt:grid pt:size-9 pt:place-items-center pt:rounded-lg pt:no-underline pt:-outline-offset-2 pt:hover:bg-ink/7 pt:aria-[current]:bg-ink/10 pt:pointer-coarse:size-11"
          >
            <Badge index={i} isSolved={isDone} />
          </a>
        </li>
      ))}
    </ol>
  );
}

/** The board as it is now, in a tab of its own. Once it is solved, it goes without the task and its limits. */
function WorkbenchButton() {
  const t = useTranslate();
  const store = useLifeStore();
  function openWorkbench() {
    const state = store.getState();
    const { doc } = state;
    const free = isSolved(state) ? { ...doc, task: undefined, answer: undefined } : doc;
    window.open(`/#${fragmentOf(free)}`, '_blank', 'noopener');
  }
  return (
    <Button small variant="quiet" icon={ExternalLink} className="pt:text-muted" onClick={openWorkbench}>
      {t('Open in the workbench')}
    </Button>
  );
}

const NextLink = ({ href, label }: Place) => (
  <LinkButton variant="primary" href={href}>
    {label}
    <ArrowRight size={16} aria-hidden />
  </LinkButton>
);

function SkipLink({ href }: Place) {
  const t = useTranslate();
  if (useLife(isSolved)) return null;
  return (
    <LinkButton variant="quiet" href={href} className="pt:text-[13px]">
      {t('Skip')}
      <ArrowRight size={16} aria-hidden />
    </LinkButton>
  );
}

/** On an upright screen the task lies under the board, and makes way for it while a piece is being placed. */
function Layout({ children }: { children: ReactNode }) {
  const isPlacing = useLife(({ floating }) => floating !== null);
  return (
    <div
      className={classes(
        'pt:grid pt:min-h-0 pt:flex-1 pt:grid-cols-1 pt:landscape:grid-cols-[min(400px,45%)_minmax(0,1fr)] pt:landscape:grid-rows-[auto_minmax(0,1fr)]',
        isPlacing
          ? 'pt:grid-rows-[auto_minmax(0,3fr)_minmax(0,1fr)]'
          : 'pt:grid-rows-[auto_minmax(0,10fr)_minmax(0,11fr)]',
      )}
    >
      {children}
    </div>
  );
}

/** Give it a `key` for each task, so that each has a board of its own. */
export function Runner({
  name,
  caption,
  siblings = [],
  index,
  back,
  next,
  children,
  ...playing
}: RunnerProps) {
  const t = useTranslate();
  const [first] = useState(playing.doc.start);
  return (
    <LifeProvider pattern={first} script>
      <Opening {...playing} />
      <Layout>
        <nav
          aria-label={t('Tasks')}
          className="pt:flex pt:items-center pt:gap-1 pt:border-b pt:px-1.5 pt:pointer-fine:py-1 pt:landscape:border-r"
        >
          <LinkButton
            variant="quiet"
            icon={ArrowLeft}
            href={back.href}
            title={back.label}
            aria-label={back.label}
          />
          <Steps siblings={siblings} index={index} />
          {siblings.length === 0 && <p className={CAPTION}>{caption}</p>}
        </nav>
        <div className="pt:row-start-3 pt:flex pt:flex-col pt:gap-2 pt:overflow-y-auto pt:px-4 pt:pt-3 pt:pb-1 pt:*:shrink-0 pt:portrait:border-t pt:landscape:row-start-2 pt:landscape:border-r pt:landscape:lg:px-6 pt:landscape:lg:pt-6">
          <div>
            {siblings.length > 0 && <p className={`${CAPTION} pt:truncate pt:max-sm:hidden`}>{caption}</p>}
            <ViewTitle className="pt:text-base pt:sm:text-xl">{name}</ViewTitle>
          </div>
          <TaskPanel className="pt:-mx-3 pt:-mt-3">
            <NextLink {...next} />
          </TaskPanel>
          {children}
          <div className="pt:-mx-2.5 pt:mt-auto pt:flex pt:flex-wrap pt:items-center pt:justify-between pt:pt-2">
            <WorkbenchButton />
            {playing.doc.task.goal ? <SkipLink {...next} /> : <NextLink {...next} />}
          </div>
        </div>
        <Board
          taskPanel={false}
          captureScroll
          show={['step', 'generation', 'inspect']}
          className="pt:row-start-2 pt:aspect-auto pt:h-full pt:landscape:col-start-2 pt:landscape:row-[1/3]"
        />
      </Layout>
    </LifeProvider>
  );
}
