import { along, ZERO, type Vector } from '../../domain/arena/index.ts';
import type { ArenaStore } from '../../hooks/store/index.ts';

const ARROWS: Readonly<Record<string, Vector>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** Far enough for full speed at any size, and near enough that the walls seldom bend the course. */
const KEY_REACH = 900;

/** The key's place stands in for its letter on a layout without Latin letters. */
const isLetter = ({ key, code }: KeyboardEvent, letter: string) =>
  /^[a-z]$/i.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`;

const isWithin = ({ target }: Event, selector: string) =>
  target instanceof Element && target.closest(selector) !== null;

const DIALOGS = 'dialog, [role=dialog], [role=menu]';

const isSliderKey = ({ key }: KeyboardEvent) => /^(Arrow|Page|Home$|End$)/.test(key);

/** A slider keeps only the keys that move it. */
const isForField = (event: KeyboardEvent) =>
  isWithin(event, 'input[type=range]') ? isSliderKey(event) : isWithin(event, 'input, select');

/** Whether a key press is for the game, rather than for a field, a dialog or the browser. */
export const isGameKey = (event: KeyboardEvent): boolean =>
  !event.defaultPrevented &&
  !(event.ctrlKey || event.metaKey || event.altKey) &&
  !isForField(event) &&
  !isWithin(event, DIALOGS);

/** `takeOver` is called when the arrows begin to steer. */
export function listenToKeys(store: ArenaStore, takeOver: () => void, signal: AbortSignal): void {
  const held = new Set<string>();
  function steerByArrows() {
    takeOver();
    store.getState().steer([...held].reduce((sum, key) => along(sum, ARROWS[key]!, KEY_REACH), ZERO));
  }

  function holdArrow(key: string) {
    held.add(key);
    steerByArrows();
  }

  function startEjecting() {
    store.getState().eject();
    store.getState().keepEjecting(true);
  }

  /** What a key does in the present mode, if anything. */
  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { key } = event;
    const state = store.getState();
    const { mode, paused } = state;
    const togglePause = () => state.setPaused(!paused);
    if (mode === 'lobby' || mode === 'lost') return undefined;
    if (isLetter(event, 'P') || key === 'Escape') return togglePause;
    if ((key === ' ' || key === 'Enter') && isWithin(event, 'button, a')) return undefined;
    if (mode !== 'playing') {
      if (key === 'Enter') return () => state.respawn();
      if (key === ' ' && mode !== 'dead') return togglePause;
      if (key === 'ArrowLeft' || key === 'ArrowRight')
        return () => state.followNext(key === 'ArrowLeft' ? -1 : 1);
      return undefined;
    }
    if (key === ' ') return state.split;
    if (key in ARROWS) return () => holdArrow(key);
    if (isLetter(event, 'W')) return startEjecting;
    return undefined;
  }

  function press(event: KeyboardEvent) {
    const action = isGameKey(event) ? actionFor(event) : undefined;
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  }
  function release(event: KeyboardEvent) {
    if (held.delete(event.key)) steerByArrows();
    if (isLetter(event, 'W')) store.getState().keepEjecting(false);
  }
  /** A player who looks elsewhere should not be eaten, and keys that are released there are never heard. */
  function loseFocus() {
    const { mode, setPaused, keepEjecting } = store.getState();
    keepEjecting(false);
    if (held.size > 0) {
      held.clear();
      steerByArrows();
    }
    if (mode === 'playing') setPaused(true);
  }

  // Captured, or the menu's button would take the down arrow while it has the focus.
  addEventListener('keydown', press, { signal, capture: true });
  addEventListener('keyup', release, { signal });
  addEventListener('blur', loseFocus, { signal });
  addEventListener('focusin', (event) => isWithin(event, DIALOGS) && loseFocus(), { signal });
}
