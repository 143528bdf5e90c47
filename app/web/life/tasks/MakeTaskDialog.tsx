import { useState } from 'react';
import { restarted, unanswered, type BoardDocument } from '../../../../domain/document/index.ts';
import type { Task } from '../../../../domain/tasks/index.ts';
import { useLifeStore } from '../../../../hooks/react/index.ts';
import type { LifeState } from '../../../../hooks/store/index.ts';
import { DescribeStep } from './DescribeStep.tsx';
import { BLANK, draftOf, useDraft } from './draft.ts';
import { OwnBoard } from './OwnBoard.tsx';
import { ShareStep, type SolvedTask } from './ShareStep.tsx';
import { SolveStep } from './SolveStep.tsx';

/** The cells on screen, or a task's own. Notes, a loop and a tour are left behind, as they may tell how it ends. */
function givenBoard({ doc, world }: LifeState): BoardDocument {
  const { start, marks, view, speed } = doc.task ? unanswered(doc) : restarted(doc, world);
  return { start, marks, view, speed };
}

/** The page's board when the draft last became a task. */
let finishedOn: BoardDocument | undefined;

/** A finished draft stays until the board changes. A fresh one takes up the task that is on the board. */
function prepareDraft({ doc }: LifeState) {
  if (finishedOn && finishedOn !== doc) useDraft.setState(BLANK, true);
  if (finishedOn !== doc) finishedOn = undefined;
  if (doc.task && useDraft.getState() === BLANK)
    useDraft.setState({ ...draftOf(doc.task), title: doc.name ?? '' });
}

export default function MakeTaskDialog({ onClose }: { onClose: () => void }) {
  const store = useLifeStore();
  const [given, setGiven] = useState(() => {
    prepareDraft(store.getState());
    return givenBoard(store.getState());
  });
  const [unsolved, setUnsolved] = useState<BoardDocument & { task: Task }>();
  const [solved, setSolved] = useState<SolvedTask>();

  function finish(task: SolvedTask) {
    finishedOn = store.getState().doc;
    setSolved(task);
  }
  function describe() {
    setGiven({ ...given, view: unsolved?.view });
    setUnsolved(undefined);
    setSolved(undefined);
  }

  if (solved) return <ShareStep {...solved} onBack={describe} onClose={onClose} />;
  return (
    <OwnBoard key={String(Boolean(unsolved))} doc={unsolved ?? given}>
      {unsolved ? (
        <SolveStep doc={unsolved} onBack={describe} onNext={finish} onClose={onClose} />
      ) : (
        <DescribeStep given={given} onNext={setUnsolved} onClose={onClose} />
      )}
    </OwnBoard>
  );
}
