import { useEffect, useState } from 'react';
import type { Fate } from '../../domain/fate/index.ts';
import type { Answer } from '../../domain/tasks/index.ts';
import { excerpt, msg, problem, type Problem } from '../../domain/text/index.ts';
import type { Speed } from '../../domain/view/index.ts';
import type { World } from '../../domain/world/index.ts';
import { watchAnalysis } from '../store/analysis/fate.ts';
import { guardEdits } from '../store/editing/guards.ts';
import { play } from '../store/playback/commands.ts';
import { patternPropsOf, samePatternProps, type PatternProps } from '../store/props/document.ts';
import {
  innerCellSize,
  isOpeningFromProps,
  loadFromProps,
  onceLoaded,
  refill,
  setInnerCellSize,
} from '../store/props/loading.ts';
import { keepReseeding } from '../store/props/reseeding.ts';
import { DEFAULT_SPEED, dismissNotice, showProblem, type LifeStore } from '../store/state.ts';
import { isSolved } from '../store/task.ts';
import { useEffectBeforePaint } from './context.ts';
import { useDirectionProps, type DirectionProps } from './direction-props.ts';
import { prefersReducedMotion } from './media.ts';

/** The props that `Board` and `LifeProvider` have in common. */
export interface LifeProps extends PatternProps, DirectionProps {
  /** A starting value: plays whenever the props load a board, unless the reader prefers reduced motion. */
  autoPlay?: boolean;
  /** Live. Generations a second (10 by default), `max` or `exponential`. */
  speed?: Speed;
  /** Live. Fills the board with random cells again whenever it has played until it settled. */
  reseed?: boolean;
  /** Called before each edit is shown, with generation 0 as it would be and as it is. Return `false` to turn it down. */
  onBeforeChange?: (next: World, present: World) => boolean | void;
  /** Called with each world that is shown, from the first. Fast playback skips generations. */
  onGeneration?: (world: World) => void;
  /** Called with the new generation 0 after the user, or `setWorld`, has changed the board. */
  onChange?: (world: World) => void;
  /** Called once for each board, when its fate has been worked out. */
  onFate?: (fate: Fate) => void;
  /** Called with the player's answer each time that it is checked and solves the board's task. */
  onSuccess?: (answer: Answer) => void;
  /** Called once with each problem that the board shows, such as a pattern that cannot be read. */
  onError?: (problem: Problem) => void;
}

const SHAPE_OF_VIEWPORT = ['width', 'height', 'lattice'] as const;

const isSpeed = (speed: Speed) =>
  speed === 'max' || speed === 'exponential' || (Number.isFinite(speed) && speed > 0);

const textOf = (speed?: Speed) => (typeof speed === 'string' ? `“${speed}”` : String(speed));

/** What a host's callback throws is reported as the host's own error, and stops nothing here. */
export function callHost<Values extends unknown[]>(
  callback: ((...values: Values) => unknown) | undefined,
  ...values: Values
): unknown {
  try {
    return callback?.(...values);
  } catch (error) {
    setTimeout(() => {
      throw error;
    });
    return undefined;
  }
}

/** Returns a function that passes a value to a callback, unless it is the value that it passed last. */
function onlyChanges<T>(last?: T) {
  return (value: T | undefined, callback?: (value: T) => void) => {
    if (value === undefined || value === last) return;
    last = value;
    callHost(callback, value);
  };
}

/** Applies each change of props to the store once, and calls each callback once, however often React renders. */
function createBinding(store: LifeStore, fillsBoard: boolean) {
  let props: LifeProps | undefined;
  let patternProps: PatternProps | undefined = fillsBoard ? undefined : {};
  let loneCellSize: number | undefined;
  let speedText = textOf(undefined);
  let speedProblem: Problem | undefined;
  let seen = store.getState();
  /** False while the pattern that the props ask for is still loading, or has failed to. */
  let showsPropsPattern = true;
  const tellWorld = onlyChanges(fillsBoard ? seen.world : undefined);
  const tellFate = onlyChanges<Fate>();
  const tellSuccess = onlyChanges<Answer>();
  const tellProblem = onlyChanges<Problem>();

  function tellHost() {
    const { doc, past } = store.getState();
    const changed = doc.start !== seen.doc.start || (doc !== seen.doc && past !== seen.past);
    showsPropsPattern ||= changed;
    seen = store.getState();
    if (changed && !isOpeningFromProps(store)) callHost(props?.onChange, doc.start);
    // Read afresh, because a callback may have given a command.
    tellWorld(store.getState().world, props?.onGeneration);
    const { fateSearch, notice } = store.getState();
    if (props?.onFate && fateSearch.searching === undefined) tellFate(fateSearch.fate, props.onFate);
    if (isSolved(store.getState())) tellSuccess(store.getState().doc.answer, props?.onSuccess);
    tellProblem(notice?.problem, props?.onError);
  }

  function autoPlay() {
    if (props?.autoPlay && !store.getState().doc.task && !prefersReducedMotion()) play(store);
  }

  function followPattern(next: PatternProps, first: boolean) {
    const { doc, world } = store.getState();
    // A host may hand back the world that a callback gave it.
    const echoed = showsPropsPattern && (next.pattern === doc.start || next.pattern === world);
    const changed =
      !patternProps ||
      !samePatternProps(echoed ? { ...patternProps, pattern: next.pattern } : patternProps, next);
    patternProps = next;
    showsPropsPattern &&= !changed;
    if (changed) loadFromProps(store, next, autoPlay);
    else if (first) onceLoaded(store, autoPlay);
  }

  /** Inside a provider, a cell size alone describes no board. Returns the props that do. */
  function followLoneCellSize(next: PatternProps): PatternProps {
    const isAlone = !fillsBoard && samePatternProps({ ...next, cellSize: undefined }, {});
    const size = isAlone ? next.cellSize : undefined;
    if (!Object.is(size, loneCellSize)) setInnerCellSize(store, size);
    loneCellSize = size;
    return isAlone ? {} : next;
  }

  const takesInnerCellSize = () => fillsBoard && !patternProps?.cellSize && innerCellSize(store);

  function followViewport() {
    if (!patternProps?.cellSize && !takesInnerCellSize()) return;
    // A board that is being opened may change the lattice.
    if (isOpeningFromProps(store)) return queueMicrotask(followViewport);
    onceLoaded(store, () => {
      // A pattern that was refused may fit now.
      if (showsPropsPattern) refill(store, patternProps!);
      else loadFromProps(store, patternProps!, autoPlay);
    });
  }

  function followSpeed(speed: Speed | undefined) {
    const text = textOf(speed);
    if (text === speedText) return;
    speedText = text;
    if (speedProblem && store.getState().notice?.problem === speedProblem) dismissNotice(store);
    if (speed === undefined || isSpeed(speed)) return store.setState({ speed: speed ?? DEFAULT_SPEED });
    const refused = problem(
      msg('The speed must be a number above 0, “max” or “exponential”, not {text}.', { text: excerpt(text) }),
    );
    speedProblem = refused;
    onceLoaded(store, () => text === speedText && showProblem(store, refused));
  }

  return {
    listen() {
      seen = store.getState();
      const stops = [
        guardEdits(store, {
          allows: (next, { doc }) => callHost(props?.onBeforeChange, next.start, doc.start) !== false,
        }),
        store.subscribe(tellHost),
        store.subscribe(({ viewport }, before) => {
          const differs = (field: keyof typeof viewport) => viewport[field] !== before.viewport[field];
          if (SHAPE_OF_VIEWPORT.some(differs) || (differs('cellSize') && takesInnerCellSize()))
            followViewport();
        }),
      ];
      return () => stops.forEach((stop) => stop());
    },
    update(next: LifeProps) {
      const first = !props;
      props = next;
      followPattern(followLoneCellSize(patternPropsOf(next)), first);
      tellHost();
      followSpeed(next.speed ?? undefined);
    },
  };
}

/** Keeps a store in step with props. With `fillsBoard`, no props at all means a random board. */
export function useBoardProps(store: LifeStore, props: LifeProps, fillsBoard: boolean): void {
  const [binding] = useState(() => createBinding(store, fillsBoard));
  useEffectBeforePaint(() => binding.listen(), [binding]);
  // After mounting and never during a render, so that a random board cannot differ from what a server sent.
  useEffectBeforePaint(() => binding.update(props));
  useDirectionProps(store, props);

  const wantsFate = Boolean(props.onFate);
  useEffect(() => (wantsFate ? watchAnalysis(store) : undefined), [store, wantsFate]);
  const { reseed } = props;
  useEffect(() => (reseed ? keepReseeding(store) : undefined), [store, reseed]);
}
