import { useContext, useEffect, useId, useRef, useState } from 'react';
import type { Cell, Point } from '../../domain/cells/index.ts';
import type { Message } from '../../domain/text/index.ts';
import {
  callHost,
  OwnerDocumentContext,
  useLife,
  useLifeStore,
  useTranslate,
} from '../../hooks/react/index.ts';
import type { LifeStore } from '../../hooks/store/index.ts';
import { windowOf } from '../canvas/size.ts';
import { classes } from '../ui/classes.ts';
import { cellInWords } from './cell-in-words.ts';
import { watchCovers } from './covers.ts';
import { listenToClicks } from './input/clicks.ts';
import { returnFocus } from './input/focus.ts';
import { canDraw, canPoke } from './input/gestures.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { listenToPointer, type InputOptions } from './input/pointer.ts';
import { startPainting } from './painting/painter.ts';

/** For each store, whether each of its canvases is on screen. */
const onScreen = new WeakMap<LifeStore, Map<Element, boolean>>();

/** Lets playback wait while no canvas of the store can be seen. Returns the function that stops watching. */
function watchVisibility(canvas: Element, store: LifeStore): () => void {
  const { IntersectionObserver } = windowOf(canvas);
  if (!IntersectionObserver) return () => {};
  const canvases = onScreen.get(store) ?? new Map<Element, boolean>();
  onScreen.set(store, canvases);
  const update = () =>
    store.setState({ offScreen: canvases.size > 0 && ![...canvases.values()].includes(true) });
  const observer = new IntersectionObserver((entries) => {
    canvases.set(canvas, entries.at(-1)!.isIntersecting);
    update();
  });
  observer.observe(canvas);
  return () => {
    observer.disconnect();
    canvases.delete(canvas);
    update();
  };
}

interface BoardCanvasProps extends InputOptions {
  /** Whether the reader can only look. It is then a picture that takes no keys, unless a pattern hovers over it. */
  readonly isPassive: boolean;
  /** Whether it fills its container. A picture that does is a background, and cannot even be dragged. */
  readonly fills: boolean;
  readonly onCellClick?: (cell: Cell) => void;
}

export function BoardCanvas({ editable, captureScroll, isPassive, fills, onCellClick }: BoardCanvasProps) {
  const t = useTranslate();
  const store = useLifeStore();
  const ref = useRef<HTMLCanvasElement>(null);
  const ownerDocument = useContext(OwnerDocumentContext);
  const helpId = useId();
  // Set by the keyboard alone, so that a screen reader is not told of every generation.
  const [described, setDescribed] = useState<Message>();
  const showsCrosshair = useLife(
    (state) =>
      state.floating !== null ||
      (editable &&
        state.tool !== 'pan' &&
        (canDraw(state) || canPoke(state) || state.tool === 'select' || state.tool === 'inspect')),
  );
  const isPicture = useLife((state) => isPassive && !state.floating);
  const isBackground = isPicture && fills;
  const cursor = showsCrosshair
    ? 'pt:cursor-crosshair'
    : onCellClick
      ? 'pt:cursor-pointer'
      : 'pt:cursor-grab pt:active:cursor-grabbing';
  // A new callback must not restart the listeners, which would end a stroke.
  const latestOnCellClick = useRef(onCellClick);
  useEffect(() => {
    latestOnCellClick.current = onCellClick;
  });

  useEffect(() => startPainting(ref.current!, store), [store, ownerDocument]);
  useEffect(() => watchCovers(ref.current!, store), [store, ownerDocument]);
  useEffect(() => watchVisibility(ref.current!, store), [store, ownerDocument]);
  useEffect(() => {
    if (isBackground) return undefined;
    const listening = new AbortController();
    const clicked = (cell: Cell) => callHost(latestOnCellClick.current, cell);
    const describe = (cell: Point) => setDescribed(cellInWords(store.getState(), cell));
    listenToClicks(ref.current!, store, clicked, listening.signal);
    listenToPointer(ref.current!, store, { editable, captureScroll }, listening.signal);
    listenToKeyboard(ref.current!, store, { editable, captureScroll, describe, clicked }, listening.signal);
    returnFocus(ref.current!, store, listening.signal);
    return () => listening.abort();
  }, [store, editable, captureScroll, isBackground]);

  return (
    <>
      <canvas
        ref={ref}
        // The role of an application passes the arrow keys through a screen reader.
        {...(isPicture ? { role: 'img' } : { role: 'application', tabIndex: 0, 'aria-describedby': helpId })}
        aria-label={t('Game of Life board')}
        className={classes(
          'pt:absolute pt:inset-0 pt:col-[1/2] pt:row-[1/2] pt:size-full pt:-outline-offset-2 pt:select-none',
          !isBackground && (captureScroll ? 'pt:touch-none' : 'pt:[touch-action:pan-y]'),
          !isBackground && cursor,
        )}
      />
      <p id={helpId} hidden>
        {t('The arrow keys move the cursor, and Enter acts on its cell. Plus and minus zoom.')}
      </p>
      <p aria-live="polite" className="pt:sr-only">
        {described && t(described)}
      </p>
    </>
  );
}
