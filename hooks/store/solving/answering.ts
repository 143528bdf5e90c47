// What the player does about a task, beside editing its cells.
import { contains, point, samePoint, type Point } from '../../../domain/cells/index.ts';
import { answered, type BoardDocument } from '../../../domain/document/index.ts';
import {
  MAX_CELLS,
  movesLeft,
  rectOf,
  tidyAnswer,
  treeOfPlacement,
  type Answer,
  type Spot,
} from '../../../domain/tasks/index.ts';
import { emptyWorld, usableArea } from '../../../domain/world/index.ts';
import type { Stroke } from '../editing/drawing.ts';
import { float, moveFloating } from '../editing/floating.ts';
import { begin } from '../editing/history.ts';
import { reset } from '../playback/commands.ts';
import { tryAction, type LifeState, type LifeStore } from '../state.ts';
import { isFutureHidden } from '../task.ts';

/** Changes part of the answer, as one step of undo. It then has to be checked anew. */
export function setAnswer(store: LifeStore, change: Answer, also?: Partial<LifeState>): void {
  const { doc } = store.getState();
  const answer = tidyAnswer({ ...doc.answer, ...change, checked: undefined });
  tryAction(store, () => begin(store, answered(doc, answer), 'edited', also));
}

/** Makes it an ordinary board. While its future is hidden, the cells go too, or leaving would give the answer away. */
export function leaveTask(store: LifeStore): void {
  const state = store.getState();
  const { rule, topology } = state.doc.start;
  const doc: BoardDocument = isFutureHidden(state)
    ? { start: emptyWorld(rule, topology) }
    : { ...state.doc, task: undefined, answer: undefined };
  begin(store, doc, 'opened', undefined, 'open');
}

/** Hovers one of the task's pieces, over a place where it may go. If none is left, the last one is lifted where it lies. */
export function takePiece(store: LifeStore, index: number): void {
  const { task, start, answer = {} } = store.getState().doc;
  const piece = task?.pieces?.[index];
  if (!piece) return;
  const { placed = [] } = answer;
  const isSpent = movesLeft(task, answer).pieces[index]! <= 0;
  const lifted = isSpent ? placed.findLast((one) => one.piece === index) : undefined;
  if (lifted) setAnswer(store, { placed: placed.filter((one) => one !== lifted) });
  reset(store);
  tryAction(store, () => {
    float(store, treeOfPlacement(task, lifted ?? { piece: index, x: 0, y: 0 }, start.rule), piece.name);
    const { floating } = store.getState();
    if (!floating) return;
    const [first, second] = (task.within ?? []).map(rectOf);
    const room = second ? undefined : first;
    store.setState({ floating: { ...floating, isFixed: piece.fixed, room }, pasteMode: 'or' });
    const { width, height } = floating.area;
    if (lifted) moveFloating(store, point(lifted.x, lifted.y));
    else if (first)
      moveFloating(store, {
        x: first.x + (first.width - width) / 2n,
        y: first.y + (first.height - height) / 2n,
      });
  });
}

export const isMarked = ({ doc }: LifeState, cell: Point): boolean =>
  doc.answer?.next?.some(([x, y]) => samePoint(point(x, y), cell)) ?? false;

/** A stroke that marks cells for a prediction of the next generation, or takes their marks off. */
export function beginMarking(store: LifeStore, marks: boolean): Stroke {
  const before = store.getState();
  const board = usableArea(before.world);
  return {
    add(cells) {
      const state = store.getState();
      const changed = cells
        .filter((cell) => (!board || contains(board, cell)) && isMarked(state, cell) !== marks)
        .map(({ x, y }): Spot => [Number(x), Number(y)]);
      if (changed.length === 0 || state.doc.task !== before.doc.task) return;
      const old = state.doc.answer?.next ?? [];
      const gone = new Set(changed.map(String));
      const next = marks ? [...old, ...changed] : old.filter((spot) => !gone.has(String(spot)));
      const sameStep = state.doc === before.doc ? undefined : { past: state.past };
      if (next.length <= MAX_CELLS) setAnswer(store, { next }, sameStep);
    },
    cancel() {
      const { doc, past, future } = before;
      if (store.getState().doc.task === doc.task) store.setState({ doc, past, future });
    },
  };
}
