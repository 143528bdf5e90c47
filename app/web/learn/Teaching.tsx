// Where a teacher puts a lesson together.
import { ArrowDown, ArrowUp, ExternalLink, FilePlus, Play, Plus, Trash2, Undo2 } from 'lucide-react';
import { useMemo, useState, type FormEvent } from 'react';
import { Button, FieldError, IconButton, Select, TextField } from '../../../components/ui/index.ts';
import type { BoardDocument } from '../../../domain/document/index.ts';
import { findLink } from '../../../domain/formats/index.ts';
import {
  codeOf,
  courseIn,
  MAX_NAME_LENGTH,
  refuseLink,
  taskIn,
  withTask,
  type Lesson,
} from '../../../domain/learn/index.ts';
import { attempt, unwrap, type Message } from '../../../domain/text/index.ts';
import { useTranslate } from '../../../hooks/react/index.ts';
import { readLink } from '../life/sharing/read-link.ts';
import { NO_LESSON, setMyLesson, useMyLesson } from '../shell/my-lesson.ts';
import { chosenLanguage, useSettings } from '../shell/settings.ts';
import { lessonAddress } from '../shell/lesson-files.ts';
import { LessonCode, nameOf, Sharing } from './Lesson.tsx';
import { Badge, CARD, LinkButton, Sheet } from './parts.tsx';
import { ReplaceLessonButton } from './ReplaceLessonButton.tsx';

const SECTION = `${CARD} pt:flex pt:flex-col pt:gap-3 pt:p-4`;
const HEADING = 'pt:text-base pt:font-semibold';
const FORM = 'pt:grid pt:grid-cols-[minmax(0,1fr)_auto] pt:items-start pt:gap-2';

function TaskRow({ lesson, index, onRemove }: { lesson: Lesson; index: number; onRemove: () => void }) {
  const t = useTranslate();
  const { tasks } = lesson;
  const fragment = tasks[index]!;
  const doc = useMemo(() => attempt(() => taskIn(fragment)), [fragment]);
  const name = doc.ok ? nameOf(doc.value) : t(doc.error.text);
  // The ends wrap round, since a button that became disabled would lose the focus.
  const move = (by: number) => {
    const to = (index + by + tasks.length) % tasks.length;
    setMyLesson({ ...lesson, tasks: tasks.toSpliced(index, 1).toSpliced(to, 0, fragment) });
  };
  return (
    <li className="pt:flex pt:items-center">
      <Badge index={index} />
      <a
        href={`/#${fragment}`}
        target="_blank"
        className="pt:mx-2.5 pt:min-w-0 pt:flex-1 pt:py-1.5 pt:wrap-anywhere pt:no-underline pt:hover:underline"
      >
        {name}
      </a>
      <IconButton
        small
        icon={ArrowUp}
        label={t('Move up: {name}', { name })}
        tip={undefined}
        onClick={() => move(-1)}
      />
      <IconButton
        small
        icon={ArrowDown}
        label={t('Move down: {name}', { name })}
        tip={undefined}
        onClick={() => move(1)}
      />
      <IconButton
        small
        icon={Trash2}
        label={t('Remove: {name}', { name })}
        tip={undefined}
        onClick={onRemove}
      />
    </li>
  );
}

function Tasks({ lesson }: { lesson: Lesson }) {
  const t = useTranslate();
  const [removed, setRemoved] = useState<readonly { fragment: string; index: number }[]>([]);
  const { tasks } = lesson;
  function remove(index: number) {
    setRemoved([...removed, { fragment: tasks[index]!, index }]);
    setMyLesson({ ...lesson, tasks: tasks.toSpliced(index, 1) });
  }
  function putBack() {
    const { fragment, index } = removed.at(-1)!;
    setRemoved(removed.slice(0, -1));
    if (!tasks.includes(fragment)) setMyLesson({ ...lesson, tasks: tasks.toSpliced(index, 0, fragment) });
  }
  return (
    <>
      {tasks.length === 0 && <p className="pt:text-muted">{t('No tasks yet. Add some below.')}</p>}
      <ol className="pt:empty:hidden">
        {tasks.map((fragment, index) => (
          <TaskRow key={fragment} lesson={lesson} index={index} onRemove={() => remove(index)} />
        ))}
      </ol>
      {removed.length > 0 && (
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- the button that had the focus has gone with its task
        <Button key={removed.length} autoFocus small icon={Undo2} className="pt:self-start" onClick={putBack}>
          {t('Put the task back')}
        </Button>
      )}
    </>
  );
}

function Adding() {
  const t = useTranslate();
  const chapters = useMemo(() => courseIn(t), [t]);
  const [chosen, setChosen] = useState<string>();
  const [link, setLink] = useState('');
  const [failure, setFailure] = useState<{ of: 'course' | 'link'; text: Message }>();
  const offers = chapters.flatMap(({ title, tasks }, number) => [
    { value: String(number), label: t('The whole chapter: {title}', { title }), group: title, tasks },
    ...tasks.map((task) => ({ value: task.id, label: task.doc.name!, group: title, tasks: [task] })),
  ]);
  const offer = offers.find(({ value }) => value === chosen) ?? offers[0]!;

  function add(of: 'course' | 'link', docs: () => BoardDocument[]) {
    const longer = attempt(() => docs().reduce(withTask, useMyLesson.getState()));
    setFailure(longer.ok ? undefined : { of, text: longer.error.text });
    if (!longer.ok) return;
    setMyLesson(longer.value);
    if (of === 'link') setLink('');
  }
  function addOffer(event: FormEvent) {
    event.preventDefault();
    add('course', () => offer.tasks.map(({ doc }) => doc));
  }
  async function addLinked(event: FormEvent) {
    event.preventDefault();
    const board = await readLink(findLink(link) ?? '', { language: chosenLanguage(useSettings.getState()) });
    add('link', () => [unwrap(board)?.doc ?? refuseLink()]);
  }
  const addButton = (
    <Button type="submit" icon={Plus} className="pt:mt-5">
      {t('Add')}
    </Button>
  );
  return (
    <section className={SECTION}>
      <h3 className={HEADING}>{t('Add tasks')}</h3>
      <p className="pt:text-muted">
        {t(
          'To make your own, draw a board on the Play page and choose “Make a task” from the menu. Solve it once, and add it to your lesson from there.',
        )}
      </p>
      <LinkButton icon={ExternalLink} href="/" target="_blank" className="pt:self-start">
        {t('Open the Play page')}
      </LinkButton>
      <form className={FORM} onSubmit={addOffer}>
        <Select label={t('From the course')} value={offer.value} options={offers} onChange={setChosen} />
        {addButton}
        <FieldError>{failure?.of === 'course' && t(failure.text)}</FieldError>
      </form>
      <form className={FORM} onSubmit={(event) => void addLinked(event)}>
        <TextField
          label={t('From the link of a task')}
          value={link}
          error={failure?.of === 'link' ? t(failure.text) : undefined}
          onChange={setLink}
        />
        {addButton}
      </form>
    </section>
  );
}

export function Teaching() {
  const t = useTranslate();
  const lesson = useMyLesson();
  return (
    <Sheet title={t('Make a lesson')}>
      <p className="pt:text-base pt:text-muted">
        {t(
          'Pupils open one link, solve its tasks, and send you a link with their answers. Nothing is sent to a server.',
        )}
      </p>
      <section className={SECTION}>
        <div className="pt:flex pt:min-h-8 pt:flex-wrap pt:items-center pt:justify-between">
          <h3 className={HEADING}>{t('My lesson')}</h3>
          {lesson.tasks.length > 0 && (
            <ReplaceLessonButton lesson={NO_LESSON} icon={FilePlus} label={t('Start a new lesson')} />
          )}
        </div>
        <TextField
          label={t('Title of the lesson')}
          autoCapitalize="sentences"
          maxLength={MAX_NAME_LENGTH}
          value={lesson.title}
          onChange={(title) => setMyLesson({ ...lesson, title })}
        />
        <Tasks lesson={lesson} />
      </section>
      <Adding />
      {lesson.tasks.length > 0 && (
        <section className={SECTION}>
          <h3 className={HEADING}>{t('Give it to your pupils')}</h3>
          <Sharing lesson={lesson} label={t('The link holds the tasks, and none of their solutions.')} />
          <div className="pt:flex pt:flex-wrap pt:items-center pt:justify-between pt:gap-2">
            <LessonCode code={codeOf(lesson)} />
            <LinkButton icon={Play} href={lessonAddress(lesson)}>
              {t('Try it as a pupil')}
            </LinkButton>
          </div>
        </section>
      )}
    </Sheet>
  );
}
