import { ALIVE, DEAD } from '../../domain/life/cell.ts';
import { lineCells, rectangleCells } from '../../domain/life/figures.ts';
import { contains, spanning, type Point } from '../../domain/life/geometry.ts';
import { boardArea, cellAt } from '../../domain/life/world.ts';
import { msg } from '../../domain/text/message.ts';
import { beginStroke } from '../../hooks/store/drawing.ts';
import { cancelFloating, centredOn, dropFloating, moveFloating } from '../../hooks/store/floating.ts';
import { announce, orComplain } from '../../hooks/store/notices.ts';
import { liftSelection, select } from '../../hooks/store/selection.ts';
import { isAtStart, type LifeState, type LifeStore } from '../../hooks/store/state.ts';

/** What a press on a cell has begun. The pointer and the keyboard's cursor both drive these. */
export interface Gesture {
  move(cell: Point): void;
  end(): void;
  cancel(): void;
}

/** Below this many pixels a cell, a hand cannot aim. */
const DRAWING_SCALE = 0.25;

const nothing = () => {};

function freehand(store: LifeStore, from: Point, erase: boolean): Gesture {
  const state = erase || cellAt(store.getState().world, from.x, from.y).state === ALIVE ? DEAD : ALIVE;
  const stroke = beginStroke(store, state);
  let last = from;
  stroke.add([from]);
  return {
    move(cell) {
      orComplain(store, () => stroke.add(lineCells(last, cell)));
      last = cell;
    },
    end: nothing,
    cancel: () => stroke.cancel(),
  };
}

function figure(store: LifeStore, from: Point, cellsOf: (from: Point, to: Point) => Point[]): Gesture {
  const move = (cell: Point) => orComplain(store, () => store.setState({ sketch: cellsOf(from, cell) }));
  const cancel = () => store.setState({ sketch: [] });
  move(from);
  return {
    move,
    end() {
      beginStroke(store, ALIVE).add(store.getState().sketch);
      cancel();
    },
    cancel,
  };
}

function marquee(store: LifeStore, from: Point): Gesture {
  select(store, null);
  return {
    move: (cell) => select(store, spanning(from, cell)),
    end: nothing,
    cancel: () => select(store, null),
  };
}

function carry(store: LifeStore, from: Point): Gesture {
  const area = store.getState().selection!;
  const cancel = () => cancelFloating(store);
  let moved = false;
  liftSelection(store);
  return {
    move({ x, y }) {
      moved = x !== from.x || y !== from.y;
      moveFloating(store, { x: area.x + x - from.x, y: area.y + y - from.y });
    },
    end: () => (moved && dropFloating(store)) || cancel(),
    cancel,
  };
}

export function hoverFloating(store: LifeStore, cell: Point): void {
  const { floating } = store.getState();
  if (floating) moveFloating(store, centredOn(floating.area, cell));
}

/** A finger hides the preview, so it only positions the shape; a mouse also drops it. */
export function placing(store: LifeStore, from: Point, drop: 'once' | 'again' | 'no'): Gesture {
  hoverFloating(store, from);
  return {
    move: (cell) => hoverFloating(store, cell),
    end: () => drop !== 'no' && dropFloating(store, drop === 'again'),
    cancel: nothing,
  };
}

function inspecting(store: LifeStore, from: Point): Gesture {
  const move = (cell: Point) => {
    const board = boardArea(store.getState().world);
    store.setState({ inspected: !board || contains(board, cell) ? cell : null });
  };
  move(from);
  return { move, end: nothing, cancel: nothing };
}

export const canDraw = (state: LifeState): boolean =>
  isAtStart(state) && !state.running && state.camera.scale >= DRAWING_SCALE;

/** Null where the tool can do nothing, so that a drag pans. */
export function beginGesture(store: LifeStore, cell: Point): Gesture | null {
  const state = store.getState();
  const { tool, selection } = state;
  if (tool === 'inspect') return inspecting(store, cell);
  if (tool === 'select')
    return selection && contains(selection, cell) ? carry(store, cell) : marquee(store, cell);
  if (tool === 'pan' || !canDraw(state)) return null;
  if (tool === 'draw' || tool === 'erase') return freehand(store, cell, tool === 'erase');
  return figure(store, cell, tool === 'line' ? lineCells : rectangleCells);
}

/** Says why a press did nothing. */
export function explainIdlePress(store: LifeStore): void {
  const state = store.getState();
  if (state.tool === 'pan' || state.running) return;
  announce(
    store,
    isAtStart(state) ? msg('Zoom in to draw.') : msg('To draw on this generation, choose “Edit from here”.'),
  );
}
