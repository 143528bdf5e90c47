import { Check as Tick, Lightbulb, Play, Telescope, Undo2, X } from 'lucide-react';
import { useContext, useEffect, useState, type FormEvent } from 'react';
import { padded, type Rect } from '../../domain/cells/index.ts';
import { predictionOf, type Task } from '../../domain/tasks/index.ts';
import {
  LeaveTaskContext,
  prefersReducedMotion,
  useLife,
  useLifeStore,
  useTranslate,
} from '../../hooks/react/index.ts';
import {
  checkOf,
  checkTask,
  framing,
  isAtStart,
  isSolved,
  reset,
  showCheck,
  startOver,
} from '../../hooks/store/index.ts';
import { workbenchWorker } from '../../hooks/workers/index.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { dropSecondClick } from '../ui/double-click.ts';
import { bringIntoSight } from '../ui/fields.tsx';
import { Scope } from '../ui/Scope.tsx';
import { Moves } from './Moves.tsx';
import { Prediction } from './Prediction.tsx';
import type { TaskPanelProps } from './TaskPanel.tsx';
import { TaskStatus } from './TaskStatus.tsx';

/** Plays the run each time that a check which the player asked for comes back. */
function useShownChecks() {
  const store = useLifeStore();
  useEffect(
    () =>
      store.subscribe(({ taskCheck }, before) => {
        if (taskCheck !== before.taskCheck && taskCheck?.isAsked && taskCheck.check)
          showCheck(store, prefersReducedMotion());
      }),
    [store],
  );
}

/** In pixels. Smaller cells cannot be counted, nor a piece be lined up with them. */
const LEAST_CELL = 6;
const CLOSE_UP_MARGIN = 3n;

/** Where the cells are too small, shows a piece's room from close by while the piece hovers. */
function useCloseUp() {
  const store = useLifeStore();
  useEffect(() => {
    let whole: Rect | undefined;
    return store.subscribe(({ floating, framed, camera, viewport }, before) => {
      if (floating?.room === before.floating?.room) return;
      if (floating?.room && framed && camera.scale < LEAST_CELL) {
        whole ??= framed;
        store.setState(framing(padded(floating.room, CLOSE_UP_MARGIN), viewport));
      } else if (!floating && whole) {
        store.setState(framing(whole, viewport));
        whole = undefined;
      }
    });
  }, [store]);
}

const PINNED = 'pt:sticky pt:bottom-0 pt:-my-1.5 pt:bg-surface pt:py-1.5';

/** More pieces than this, or choices as well, would cover the prompt if they stayed in sight. */
const MOST_PINNED = 2;

const hasFewPieces = ({ pieces, choices }: Task) => pieces && pieces.length <= MOST_PINNED && !choices;

/** One button all along, so that it keeps the focus: it checks, and afterwards does what is wanted next. */
function useMainAction(task: Task) {
  const t = useTranslate();
  const store = useLifeStore();
  const result = useLife((state) => checkOf(state)?.result);
  const atStart = useLife(isAtStart);
  const isUnanswered = useLife(({ doc: { answer } }) => {
    const kind = predictionOf(task)?.kind;
    return (kind === 'ending' || kind === 'lifespan') && answer?.[kind] === undefined;
  });
  if (result === 'pass')
    return { icon: Play, label: t('Watch again'), act: () => showCheck(store, prefersReducedMotion()) };
  if (result === 'miss' && !atStart) return { icon: Undo2, label: t('Try again'), act: () => reset(store) };
  if (result === 'undecided')
    return { icon: Telescope, label: t('Look further'), act: () => checkTask(store) };
  return { icon: Tick, label: t('Check'), act: () => checkTask(store), disabled: isUnanswered };
}

export default function TaskContent({ task, className, style, children }: TaskPanelProps & { task: Task }) {
  const t = useTranslate();
  const store = useLifeStore();
  const leave = useContext(LeaveTaskContext);
  const solved = useLife(isSolved);
  const hasAnswer = useLife(({ doc }) => doc.answer !== undefined);
  const [shown, setShown] = useState({ task, hints: 0 });
  const { hints = [] } = task;
  const hintCount = shown.task === task ? shown.hints : 0;
  const main = useMainAction(task);
  const isPlacing = useLife(({ floating }) => floating !== null);
  // A check would throw away the piece that hovers, and count as a miss.
  const canAct = !main.disabled && !isPlacing;
  // On a phone, what can be pressed stays in sight while the texts scroll.
  const pinsPieces = canAct && !solved && hasFewPieces(task);
  useShownChecks();
  useCloseUp();
  useEffect(() => workbenchWorker.hold(), []);

  function submit(event: FormEvent) {
    event.preventDefault();
    main.act();
  }

  return (
    <Scope role="region" aria-label={t('Task')} className={classes('petri-task', className)} style={style}>
      <form onSubmit={submit} className="pt:flex pt:flex-col pt:gap-2.5 pt:p-3">
        <div className="pt:flex pt:items-start pt:gap-1 pt:empty:hidden">
          {(task.prompt || leave) && (
            <p className="pt:min-w-0 pt:grow pt:text-base pt:leading-snug pt:font-medium pt:wrap-anywhere pt:whitespace-pre-line">
              {task.prompt}
            </p>
          )}
          {leave && (
            <div className="pt:-m-1.5 pt:pointer-coarse:-m-3">
              <IconButton small icon={X} label={t('Leave the task')} tipAt="below-end" onClick={leave} />
            </div>
          )}
        </div>
        <TaskStatus task={task} />
        <div className={pinsPieces ? `${PINNED} pt:flex pt:flex-col pt:gap-2` : 'pt:contents'}>
          {predictionOf(task) ? <Prediction task={task} /> : <Moves task={task} />}
          <div
            className={classes(
              'pt:flex pt:flex-wrap pt:gap-1 pt:empty:hidden',
              canAct && !pinsPieces && PINNED,
            )}
          >
            {task.goal && (
              <Button
                small
                type="submit"
                variant={solved ? 'outline' : 'primary'}
                icon={main.icon}
                disabled={!canAct}
                onPointerDown={(event) => dropSecondClick(event.nativeEvent)}
              >
                {main.label}
              </Button>
            )}
            {solved && children}
            {hints.length > 0 && !solved && (
              <Button
                small
                variant="quiet"
                icon={Lightbulb}
                aria-disabled={hintCount === hints.length}
                className="pt:aria-disabled:opacity-40"
                onClick={() => setShown({ task, hints: Math.min(hintCount + 1, hints.length) })}
              >
                {t('Hint')}
              </Button>
            )}
            {task.goal && (
              <Button
                small
                variant="quiet"
                aria-disabled={!hasAnswer}
                className="pt:aria-disabled:opacity-40"
                onClick={() => startOver(store)}
              >
                {t('Start over')}
              </Button>
            )}
          </div>
        </div>
        <div aria-live="polite" className="pt:flex pt:flex-col pt:gap-1.5 pt:empty:-mt-2.5">
          {hints.slice(0, solved ? 0 : hintCount).map((hint, index) => (
            // oxlint-disable-next-line react/no-array-index-key -- two hints may have the same text
            <p
              key={index}
              ref={bringIntoSight}
              className="pt:flex pt:gap-2 pt:wrap-anywhere pt:whitespace-pre-line"
            >
              <Lightbulb size={16} aria-hidden className="pt:mt-0.5 pt:shrink-0 pt:text-muted" />
              {hint}
            </p>
          ))}
        </div>
      </form>
    </Scope>
  );
}
