import { forwardRef, useEffect } from 'react';
import { Board, type BoardProps, type LifeControls } from '../../components/index.ts';
import type { Problem } from '../../domain/text/index.ts';
import { OwnerDocumentContext, useLifeStore } from '../../hooks/react/index.ts';
import { dismissNotice, onceLoaded, showProblem } from '../../hooks/store/index.ts';

/** Inside the board, so that the element's own problems are shown and reported as the board's are. */
function ShownProblem({ problem }: { problem: Problem }) {
  const store = useLifeStore();
  useEffect(() => {
    let wanted = true;
    onceLoaded(store, () => wanted && showProblem(store, problem));
    return () => {
      wanted = false;
      if (store.getState().notice?.problem === problem) dismissNotice(store);
    };
  }, [store, problem]);
  return null;
}

export const ElementBoard = forwardRef<
  LifeControls,
  BoardProps & { problem?: Problem; ownerDocument: Document }
>(function ElementBoard({ problem, ownerDocument, ...props }, ref) {
  return (
    <OwnerDocumentContext.Provider value={ownerDocument}>
      <Board {...props} ref={ref}>
        {problem && <ShownProblem problem={problem} />}
      </Board>
    </OwnerDocumentContext.Provider>
  );
});
