import { useEffect } from 'react';
import { hasRules } from '../../../../domain/tasks/index.ts';
import { LifeContext, prefersReducedMotion, useLifeStore } from '../../../../hooks/react/index.ts';
import { play, showProblem } from '../../../../hooks/store/index.ts';
import { Board, type BoardProps, type Problem } from '../../../../components/index.ts';
import { showBoard, type LoadedBoard } from './show-board.ts';

interface Received {
  /** Without it, the props say what is on the board. */
  board?: LoadedBoard;
  problem?: Problem;
}

/** A link made at or after its stop opens at generation 0, or playback would never reach the stop. */
function openingGeneration({ doc: { loop }, generation = 0n }: LoadedBoard): bigint {
  const stop = typeof loop === 'object' ? loop.stop : undefined;
  return stop !== undefined && generation >= stop ? 0n : generation;
}

/** Inside the board, where its store is. */
function Showing({ board, problem, autoPlay = true, speed }: Received & BoardProps) {
  const store = useLifeStore();
  useEffect(() => {
    const { notice } = store.getState();
    if (board) showBoard(store, { ...board, generation: openingGeneration(board), ...(speed && { speed }) });
    if (board && !board.doc.task && autoPlay && !prefersReducedMotion()) play(store);
    const shown = problem ?? notice?.problem;
    if (shown) showProblem(store, shown);
  }, [store, board, problem, autoPlay, speed]);
  return null;
}

/** A shared board as its reader gets it, with a state of its own. */
export function ReceivedBoard({ board, problem, children, ...props }: Received & BoardProps) {
  return (
    <LifeContext.Provider value={null}>
      <Board
        editable={hasRules(board?.doc.task ?? props.task)}
        autoPlay
        script
        {...props}
        {...(board && { pattern: board.doc.start })}
      >
        <Showing board={board} problem={problem} autoPlay={props.autoPlay} speed={props.speed} />
        {children}
      </Board>
    </LifeContext.Provider>
  );
}
