import { CircleCheck, CircleHelp, CircleX } from 'lucide-react';
import { useState } from 'react';
import {
  conditionsOf,
  describeGoal,
  predictionOf,
  type Area,
  type Check,
  type Task,
} from '../../domain/tasks/index.ts';
import { useLife, useTranslate, type Translate } from '../../hooks/react/index.ts';
import { checkOf } from '../../hooks/store/index.ts';
import { classes } from '../ui/classes.ts';
import { bringIntoSight } from '../ui/fields.tsx';
import { RlePicture } from './RlePicture.tsx';

const areaInWords = (t: Translate, { x, y, width, height }: Area) =>
  t('{size} cells at {place}', { size: `${width}×${height}`, place: `${x}, ${y}` });

const MOST_SPOKEN = 12;

/** What the board only draws, for a screen reader. */
function AreasInWords({ task }: { task: Task }) {
  const t = useTranslate();
  const areasOf = (kind: string) =>
    conditionsOf(task).flatMap((goal) => (goal.kind === kind && 'area' in goal && goal.area) || []);
  const lists = [
    [t('Target'), areasOf('reaches')],
    [t('Forbidden area'), areasOf('avoids')],
    [t('Locked'), task.locked ?? []],
    [t('Open to changes'), task.within ?? []],
  ] as const;
  const sentences = lists
    .filter(([, areas]) => areas.length > 0)
    .map(
      ([name, areas]) =>
        `${name}: ${areas
          .slice(0, MOST_SPOKEN)
          .map((area) => areaInWords(t, area))
          .join('; ')}.`,
    );
  return <span className="pt:sr-only"> {sentences.join(' ')}</span>;
}

function GoalText({ task }: { task: Task }) {
  const t = useTranslate();
  const { goal } = task;
  if (!goal) return task.hideFuture && t('How it ends is hidden until you have played it that far.');
  if (predictionOf(task)) return t(describeGoal(goal));
  const pictures = conditionsOf(task).flatMap((part) =>
    part.kind === 'matches' && part.anywhere ? [part.picture] : [],
  );
  return (
    <>
      <p className="pt:grow">
        <span className="pt:font-medium pt:text-ink">{t('Goal:')}</span> {t(describeGoal(goal))}
        <AreasInWords task={task} />
      </p>
      {pictures.map(({ cells }) => (
        <RlePicture key={cells} cells={cells} className="pt:size-14" />
      ))}
    </>
  );
}

const ICONS = {
  pass: <CircleCheck size={18} aria-hidden className="pt:mt-px pt:shrink-0 pt:text-accent" />,
  miss: <CircleX size={18} aria-hidden className="pt:mt-px pt:shrink-0 pt:text-danger" />,
  undecided: <CircleHelp size={18} aria-hidden className="pt:mt-px pt:shrink-0 pt:text-muted" />,
};

function CheckText({ task, check: { result, text } }: { task: Task; check: Check }) {
  const t = useTranslate();
  const headlines = { pass: t('Solved!'), miss: t('Not yet.'), undecided: t('Undecided.') };
  return (
    <div
      className={classes(
        'pt:flex pt:gap-2 pt:rounded-lg pt:p-2',
        result === 'pass' ? 'pt:bg-accent-soft' : 'pt:bg-sunken',
      )}
    >
      {ICONS[result]}
      <div className="pt:min-w-0">
        <p>
          {task.goal && <strong className="pt:font-semibold">{headlines[result]}</strong>} {t(text)}
        </p>
        {result === 'pass' && task.success && (
          <p className="pt:mt-1 pt:whitespace-pre-line">{task.success}</p>
        )}
      </div>
    </div>
  );
}

/** The goal, and in its place what the check found. */
export function TaskStatus({ task }: { task: Task }) {
  const t = useTranslate();
  const check = useLife(checkOf);
  const isAsked = useLife(({ taskCheck }) => taskCheck?.isAsked === true);
  const isChecking = isAsked && !check;
  // The last result keeps its room when an edit withdraws it, or the board would move under the pointer.
  const [last, setLast] = useState<{ task: Task; check: Check }>();
  if (check && check !== last?.check) setLast({ task, check });
  return (
    <div className="pt:grid pt:items-start pt:wrap-anywhere pt:*:col-start-1 pt:*:row-start-1">
      <div className={classes('pt:flex pt:gap-2 pt:text-muted', (check ?? isChecking) && 'pt:invisible')}>
        <GoalText task={task} />
      </div>
      {!check && last?.task === task && (
        <div aria-hidden className="pt:invisible">
          <CheckText {...last} />
        </div>
      )}
      <div
        role="status"
        aria-label={t('Result')}
        ref={isAsked && check ? bringIntoSight : undefined}
        className="pt:scroll-mb-40"
      >
        {check && <CheckText task={task} check={check} />}
        {isChecking && <p className="pt:text-muted">{t('Checking…')}</p>}
      </div>
    </div>
  );
}
