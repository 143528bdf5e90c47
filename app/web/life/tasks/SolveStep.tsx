import type { BoardDocument } from '../../../../domain/document/index.ts';
import { movesOf, pictureOf, predictionOf, type Goal, type Task } from '../../../../domain/tasks/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import { goTo, isSolved, tryAction } from '../../../../hooks/store/index.ts';
import { Board, TaskPanel } from '../../../../components/index.ts';
import { Button, classes, Dialog } from '../../../../components/ui/index.ts';
import { useDraft } from './draft.ts';
import type { SolvedTask } from './ShareStep.tsx';

interface SolveStepProps {
  /** As the player will get it. The author's answer stays in the store, and never joins this. */
  doc: BoardDocument & { task: Task };
  onBack: () => void;
  onNext: (solved: SolvedTask) => void;
  onClose: () => void;
}

export function SolveStep({ doc, onBack, onNext, onClose }: SolveStepProps) {
  const t = useTranslate();
  const store = useLifeStore();
  const { task } = doc;
  const generation = useDraft((draft) => Number(draft.generation));
  const needsPicture = !task.goal;
  const canGoOn = useLife(isSolved) || needsPicture;

  function finish(goal: Goal) {
    const needsNoMove = !predictionOf(task) && movesOf(store.getState().doc.answer ?? {}) === 0;
    onNext({ doc: { ...doc, task: { ...task, goal } }, needsNoMove });
  }

  function next() {
    if (!canGoOn) return;
    if (task.goal) return finish(task.goal);
    const unsubscribe = store.subscribe(({ jump, world }) => {
      if (jump) return;
      unsubscribe();
      // Otherwise the author has cancelled the jump.
      if (world.generation === BigInt(generation))
        tryAction(store, () => finish({ kind: 'matches', picture: pictureOf(world), generation }));
    });
    goTo(store, generation);
  }

  const actions = (
    <>
      <Button className="pt:mr-auto" onClick={onBack}>
        {t('Change it')}
      </Button>
      <Button
        variant="primary"
        aria-disabled={!canGoOn}
        className="pt:aria-disabled:opacity-40"
        onClick={next}
      >
        {t('Next: share it')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('Solve it once')} actions={actions} onClose={onClose}>
      <p className={classes('pt:text-muted', !needsPicture && 'pt:max-sm:sr-only')}>
        {needsPicture
          ? t('Make your moves. What they become at generation {generation} is the picture to match.', {
              generation,
            })
          : t('This is what the player gets. Solve it and press Check, to show that it can be done.')}
      </p>
      <div className="pt:-mx-5 pt:grid pt:border-y pt:sm:mx-0 pt:sm:grid-cols-[240px_1fr] pt:sm:overflow-hidden pt:sm:rounded-lg pt:sm:border">
        <Board
          captureScroll
          script
          taskPanel={false}
          show={['step', 'generation']}
          className="pt:aspect-auto pt:h-[clamp(220px,100dvh-400px,460px)] pt:sm:order-last pt:sm:h-[clamp(240px,100dvh-260px,480px)]"
        />
        <TaskPanel className="pt:bg-surface pt:max-sm:px-2" />
      </div>
    </Dialog>
  );
}
