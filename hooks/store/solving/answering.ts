// What the player does about a task, beside editing its cells.
import { contains, point, samePoint, type Point } from '../../../domain/cells/index.ts';
import { answered, type BoardDocument } from '../../../domain/document/index.ts';
import { MAX_CELLS, tidyAnswer, treeOfPiece, type Answer, type Spot } from '../../../domain/tasks/index.ts';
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

/** Hovers one of the task's pieces, over a place where it may go. */
export function takePiece(store: LifeStore, index: number): void {
  const { task, start } = store.getState().doc;
  const piece = task?.pieces?.[index];
  if (!piece) return;
  reset(store);
  tryAction(store, () => {
    float(store, treeOfPiece(piece, { x: 0, y: 0 }, start.rule), piece.name);
    const { floating } = store.getState();
    if (!floating) return;
    store.setState({ floating: { ...floating, isFixed: piece.fixed }, pasteMode: 'or' });
    const [room] = task.within ?? [];
    const middle = (at: number, size: number, own: bigint) => BigInt(at) + (BigInt(size) - own) / 2n;
    const { width, height } = floating.area;
    if (room)
      moveFloating(store, { x: middle(room.x, room.width, width), y: middle(room.y, room.height, height) });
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
