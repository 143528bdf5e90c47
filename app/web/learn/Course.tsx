import { ArrowRight, CalendarDays, Dices, FolderOpen, PencilRuler } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { PatternPicture, Pictures } from '../../../components/library/index.ts';
import { Button, CAPTION, classes } from '../../../components/ui/index.ts';
import { readPatternText } from '../../../domain/formats/index.ts';
import { courseIn, type Chapter } from '../../../domain/learn/index.ts';
import { excerpt, msg, unwrap } from '../../../domain/text/index.ts';
import { useTranslate } from '../../../hooks/react/index.ts';
import { courseAddress, OVERVIEW, puzzleAddress, TEACHING, today } from './address.ts';
import { pickLessonFile } from '../shell/lesson-files.ts';
import { CARD, Failure, LinkButton, Tally, TaskList, ViewTitle, type TaskEntry } from './parts.tsx';
import { courseKey, puzzleKey, useIsSolved } from './progress.ts';
import { useRandomPuzzle } from './Puzzle.tsx';
import { Runner } from './Runner.tsx';

function useCourse() {
  const t = useTranslate();
  const isSolved = useIsSolved();
  const chapters = useMemo(() => courseIn(t), [t]);
  const entriesOf = ({ tasks }: Chapter): TaskEntry[] =>
    tasks.map(({ id, doc }) => ({
      name: doc.name!,
      href: courseAddress(id),
      isSolved: isSolved(courseKey(id)),
    }));
  return { chapters, entriesOf };
}

interface CardProps {
  caption: string;
  title: string;
  summary: string;
  /** RLE. It plays while the card has the pointer or the focus. */
  emblem: string;
  children: ReactNode;
}

function Card({ caption, title, summary, emblem, children }: CardProps) {
  const [isLit, setIsLit] = useState(false);
  const world = useCallback(() => unwrap(readPatternText(emblem)).world, [emblem]);
  const [light, dim] = [() => setIsLit(true), () => setIsLit(false)];
  return (
    <div
      className={classes(CARD, 'pt:flex pt:flex-col pt:gap-2 pt:p-3')}
      onPointerEnter={light}
      onPointerLeave={dim}
      onFocus={light}
      onBlur={dim}
    >
      <div className="pt:flex pt:gap-3 pt:p-1">
        <div className="pt:w-24 pt:shrink-0">
          <PatternPicture world={world} playing={isLit} speed={6} className="pt:aspect-square" />
        </div>
        <div className="pt:min-w-0">
          <p className={CAPTION}>{caption}</p>
          <h3 className="pt:text-base pt:font-semibold">{title}</h3>
          <p className="pt:text-[13px] pt:text-muted">{summary}</p>
        </div>
      </div>
      {children}
    </div>
  );
}

const CARD_ACTIONS = 'pt:mt-auto pt:flex pt:flex-col pt:gap-2 pt:p-1';

function PuzzlesCard() {
  const t = useTranslate();
  const isDone = useIsSolved()(puzzleKey(today()));
  return (
    <Card
      caption={t('After the course')}
      title={t('Puzzles')}
      summary={t('A new one each day, and as many more as you like. Can you find the best answer?')}
      emblem="b2o$2o$bo!"
    >
      <div className={CARD_ACTIONS}>
        <LinkButton icon={CalendarDays} href={puzzleAddress(today())}>
          {t('Today’s puzzle')}
          {isDone && ` (${t('solved')})`}
        </LinkButton>
        <LinkButton icon={Dices} href={useRandomPuzzle()}>
          {t('A random puzzle')}
        </LinkButton>
      </div>
    </Card>
  );
}

function TeachersCard() {
  const t = useTranslate();
  return (
    <Card
      caption={t('For teachers')}
      title={t('Lessons')}
      summary={t(
        'Put tasks together into one link, and get the answers back in another. Nobody needs an account.',
      )}
      emblem="2o$2o$2b2o$2b2o!"
    >
      <div className={CARD_ACTIONS}>
        <LinkButton icon={PencilRuler} href={TEACHING}>
          {t('Make a lesson')}
        </LinkButton>
        <Button icon={FolderOpen} onClick={pickLessonFile}>
          {t('Open a file…')}
        </Button>
      </div>
    </Card>
  );
}

export function CourseOverview() {
  const t = useTranslate();
  const { chapters, entriesOf } = useCourse();
  const all = chapters.flatMap(entriesOf);
  const solved = all.filter(({ isSolved }) => isSolved).length;
  // Someone who has skipped ahead goes on from there, and comes back for the rest.
  const next =
    all[all.findLastIndex(({ isSolved }) => isSolved) + 1] ?? all.find(({ isSolved }) => !isSolved);
  return (
    <Pictures className="pt:min-h-0 pt:flex-1 pt:overflow-y-auto">
      <div className="pt:mx-auto pt:max-w-280 pt:px-4 pt:pb-12">
        <div className="pt:flex pt:max-w-2xl pt:flex-col pt:gap-3 pt:py-6 pt:sm:py-10">
          <ViewTitle className="pt:text-2xl pt:sm:text-3xl">
            {next ? t('Learn Life by playing it') : t('You have finished the course')}
          </ViewTitle>
          <p className="pt:text-base pt:text-muted">
            {next
              ? t(
                  'In the Game of Life, squares on a grid live and die by a few simple rules. Start with four cells, and end by building a piece of a computer.',
                )
              : t(
                  'You have gone from four cells to a logic gate. There is a new puzzle every day, and the workbench is yours to explore.',
                )}
          </p>
          <div className="pt:mt-2 pt:flex pt:flex-wrap pt:items-center pt:gap-x-6 pt:gap-y-3">
            <LinkButton
              variant="primary"
              href={next?.href ?? puzzleAddress(today())}
              className="pt:min-h-11 pt:px-5 pt:text-base"
            >
              {next && (solved ? t('Continue: {name}', { name: next.name }) : t('Start the course'))}
              {!next && t('Today’s puzzle')}
              <ArrowRight size={18} aria-hidden />
            </LinkButton>
            {solved > 0 && <Tally solved={solved} count={all.length} />}
          </div>
        </div>
        <div className="pt:grid pt:grid-cols-1 pt:gap-4 pt:sm:grid-cols-2 pt:lg:grid-cols-3">
          {chapters.map((chapter, index) => (
            <Card key={chapter.emblem} caption={t('Chapter {number}', { number: index + 1 })} {...chapter}>
              <TaskList tasks={entriesOf(chapter)} />
            </Card>
          ))}
          <PuzzlesCard />
          <TeachersCard />
        </div>
      </div>
    </Pictures>
  );
}

export function CourseTask({ id }: { id: string }) {
  const t = useTranslate();
  const { chapters, entriesOf } = useCourse();
  const number = chapters.findIndex(({ tasks }) => tasks.some((task) => task.id === id)) + 1;
  const chapter = chapters[number - 1];
  if (!chapter) return <Failure cause={msg('The course has no task “{id}”.', { id: excerpt(id) })} />;

  const index = chapter.tasks.findIndex((task) => task.id === id);
  const siblings = entriesOf(chapter);
  const [nextTask, nextChapter] = [siblings[index + 1], chapters[number]];
  const afterChapter = nextChapter
    ? { href: courseAddress(nextChapter.tasks[0]!.id), label: t('Next chapter') }
    : { href: OVERVIEW, label: t('Finish') };
  return (
    <Runner
      key={id}
      doc={chapter.tasks[index]!.doc}
      progressKey={courseKey(id)}
      name={siblings[index]!.name}
      caption={`${t('Chapter {number}', { number })} · ${chapter.title}`}
      siblings={siblings}
      index={index}
      back={{ href: OVERVIEW, label: t('The course') }}
      next={nextTask ? { href: nextTask.href, label: t('Next task') } : afterChapter}
    />
  );
}
