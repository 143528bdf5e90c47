// A lesson as its pupil sees it, and a hand-in as the teacher does.
import { ArrowRight, Download, PencilRuler, Send } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import { Button, Dialog, TextField } from '../../../components/ui/index.ts';
import {
  codeOf,
  decodeLesson,
  isHandIn,
  MAX_NAME_LENGTH,
  tasksOf,
  type HandIn,
  type Lesson,
  type TaskDocument,
} from '../../../domain/learn/index.ts';
import type { Check } from '../../../domain/tasks/index.ts';
import { attempt, excerpt } from '../../../domain/text/index.ts';
import { useAsync, useTranslate, type Translate } from '../../../hooks/react/index.ts';
import { workbenchWorker } from '../../../hooks/workers/index.ts';
import { Copyable } from '../life/sharing/Copyable.tsx';
import { useMyLesson } from '../shell/my-lesson.ts';
import { linkTo, taskAddress } from './address.ts';
import { downloadLesson, lessonAddress } from '../shell/lesson-files.ts';
import { CARD, Failure, LinkButton, Sheet, Tally, TaskList, type TaskEntry } from './parts.tsx';
import { lessonKey, setPupil, useIsSolved, useProgress } from './progress.ts';
import { ReplaceLessonButton } from './ReplaceLessonButton.tsx';
import { Runner } from './Runner.tsx';

interface Opened<L extends Lesson> {
  readonly lesson: L;
  readonly docs: readonly TaskDocument[];
  readonly code: string;
  readonly address: string;
  /** The task in sight. Without one, it is the list. */
  readonly index: number;
}

export const nameOf = ({ name, task }: TaskDocument): string => name || excerpt(task.prompt, 70);

const titleOf = ({ title }: Lesson, t: Translate) => title.trim() || t('A lesson');

/** The link and the file of a lesson or a hand-in. */
export function Sharing({ lesson, label }: { lesson: Lesson; label: string }) {
  const t = useTranslate();
  const link = useMemo(() => linkTo(lessonAddress(lesson)), [lesson]);
  return (
    <>
      <Copyable key={link} label={label} action={t('Copy link')} text={link} />
      <div className="pt:flex pt:flex-wrap pt:items-center pt:justify-between pt:gap-2">
        <p className="pt:text-[13px] pt:text-muted">{t('If the link is too long to send, send the file.')}</p>
        <Button small icon={Download} onClick={() => downloadLesson(lesson)}>
          {t('Download the file')}
        </Button>
      </div>
    </>
  );
}

export function LessonCode({ code }: { code: string }) {
  const t = useTranslate();
  return <p className="pt:text-[13px] pt:text-muted">{t('Lesson code: {code}', { code })}</p>;
}

function HandInDialog({ lesson, onClose }: { lesson: Lesson; onClose: () => void }) {
  const t = useTranslate();
  const { pupil, tasks } = useProgress();
  const handIn = useMemo((): HandIn => {
    const answers = lesson.tasks.map((task) => {
      const { solution, draft, misses = 0 } = tasks[lessonKey(task)] ?? {};
      return { answer: solution ?? draft, misses };
    });
    return { ...lesson, pupil: pupil.trim(), answers };
  }, [lesson, pupil, tasks]);
  return (
    <Dialog title={t('Hand in')} onClose={onClose}>
      <TextField
        data-autofocus
        label={t('Your name')}
        autoCapitalize="words"
        maxLength={MAX_NAME_LENGTH}
        value={pupil}
        onChange={setPupil}
      />
      <Sharing
        lesson={handIn}
        label={t('Send this link to your teacher. It holds your name and your answers.')}
      />
    </Dialog>
  );
}

/** The places round a task of a lesson. */
function placesAround(entries: readonly TaskEntry[], { address, index }: Opened<Lesson>, t: Translate) {
  const following = entries[index + 1];
  return {
    name: entries[index]!.name,
    siblings: entries,
    index,
    back: { href: address, label: t('All tasks') },
    next: following ? { href: following.href, label: t('Next task') } : { href: address, label: t('Finish') },
  };
}

function Taking(opened: Opened<Lesson>) {
  const { lesson, docs, code, address, index } = opened;
  const t = useTranslate();
  const isSolved = useIsSolved();
  const keys = useMemo(() => lesson.tasks.map(lessonKey), [lesson]);
  const [isHandingIn, setIsHandingIn] = useState(false);
  const entries = docs.map((doc, i) => ({
    name: nameOf(doc),
    href: taskAddress(address, i),
    isSolved: isSolved(keys[i]!),
  }));
  const title = titleOf(lesson, t);
  const doc = docs[index];
  if (doc) {
    return (
      <Runner
        key={index}
        doc={doc}
        progressKey={keys[index]}
        caption={title}
        {...placesAround(entries, opened, t)}
      />
    );
  }

  const solved = entries.filter((entry) => entry.isSolved).length;
  const next = entries.find((entry) => !entry.isSolved);
  return (
    <Sheet title={title}>
      <p className="pt:text-base pt:text-muted">
        {next
          ? t(
              'Solve the tasks in any order, and then hand in. Your answers stay in this browser until you do.',
            )
          : t('All solved. Hand in, to get a link for your teacher.')}
      </p>
      <Tally solved={solved} count={entries.length} />
      <TaskList tasks={entries} className={`${CARD} pt:p-2`} />
      <div className="pt:flex pt:flex-wrap pt:gap-2">
        {next && (
          <LinkButton variant="primary" href={next.href}>
            {solved ? t('Continue the lesson') : t('Start the lesson')}
            <ArrowRight size={16} aria-hidden />
          </LinkButton>
        )}
        <Button variant={next ? 'outline' : 'primary'} icon={Send} onClick={() => setIsHandingIn(true)}>
          {t('Hand in')}
        </Button>
      </div>
      <div className="pt:flex pt:flex-wrap pt:items-center pt:justify-between">
        <LessonCode code={code} />
        <ReplaceLessonButton lesson={lesson} icon={PencilRuler} label={t('Edit a copy')} />
      </div>
      {isHandingIn && <HandInDialog lesson={lesson} onClose={() => setIsHandingIn(false)} />}
    </Sheet>
  );
}

/** Checks the answers one by one. Null stands for a task without an answer. */
function useChecks({ lesson: { answers }, docs }: Opened<HandIn>): readonly (Check | null)[] {
  const checkAll = useCallback(
    async (signal: AbortSignal, report: (checks: (Check | null)[]) => void) => {
      const checks: (Check | null)[] = [];
      for (const [i, { start: given, task }] of docs.entries()) {
        const { answer } = answers[i]!;
        const found =
          answer && (await workbenchWorker.run('check', { given, task, answer, effort: 1 }, { signal }));
        if (found) checks.push(found.ok ? found.value : { result: 'undecided', text: found.error.text });
        else checks.push(null);
        report([...checks]);
      }
      return checks;
    },
    [answers, docs],
  );
  return useAsync(checkAll) ?? [];
}

function remarkOn(check: Check | null | undefined, misses: number, t: Translate): string {
  if (check === undefined) return t('Checking the answer…');
  if (check === null) return t('No answer.');
  const cause = check.text;
  if (check.result === 'undecided') return t('Undecided. {cause}', { cause });
  if (check.result === 'miss') return t('Not solved. {cause}', { cause });
  return misses
    ? t('Solved after {misses} {misses|miss|misses}.', { misses })
    : t('Solved at the first try.');
}

function Reviewing(opened: Opened<HandIn>) {
  const { lesson, docs, code, address, index } = opened;
  const t = useTranslate();
  const checks = useChecks(opened);
  const isMine = useMyLesson(codeOf) === code;
  const handed = lesson.answers[index]?.answer;
  const answer = useMemo(() => handed && { ...handed, checked: true }, [handed]);
  const entries = docs.map((doc, i) => ({
    name: nameOf(doc),
    href: taskAddress(address, i),
    isSolved: checks[i]?.result === 'pass',
    remark: doc.task.goal
      ? remarkOn(checks[i], lesson.answers[i]!.misses, t)
      : t('This task has no goal to check.'),
  }));
  const title = lesson.pupil
    ? t('Answers from {pupil}', { pupil: lesson.pupil })
    : t('Answers without a name');
  const doc = docs[index];
  if (doc)
    return (
      <Runner key={index} doc={doc} answer={answer} caption={title} {...placesAround(entries, opened, t)} />
    );

  return (
    <Sheet title={title}>
      <p className="pt:text-base pt:font-medium pt:wrap-anywhere">{titleOf(lesson, t)}</p>
      <p className="pt:text-muted">
        {t('Each answer is checked again here. Choose one to see it on the board.')}
      </p>
      <div aria-live="polite">
        <Tally solved={entries.filter((entry) => entry.isSolved).length} count={entries.length} />
      </div>
      <TaskList tasks={entries} className={`${CARD} pt:p-2`} />
      <div>
        <LessonCode code={code} />
        <p className="pt:text-[13px] pt:text-muted">
          {isMine
            ? t('These are the tasks of your lesson, unchanged.')
            : t('If the lesson that you set shows the same code, its tasks have not been changed.')}
        </p>
      </div>
    </Sheet>
  );
}

/** `task` counts from 1. */
export function LessonView({ encoded, task }: { encoded: string; task: number }) {
  const read = useMemo(
    () =>
      attempt(() => {
        const lesson = decodeLesson(encoded);
        return { lesson, docs: tasksOf(lesson), code: codeOf(lesson), address: lessonAddress(lesson) };
      }),
    [encoded],
  );
  if (!read.ok) return <Failure cause={read.error.text} />;
  const { lesson, ...rest } = { ...read.value, index: task - 1 };
  return isHandIn(lesson) ? <Reviewing lesson={lesson} {...rest} /> : <Taking lesson={lesson} {...rest} />;
}
