import { useEffect, useLayoutEffect, useRef } from 'react';
import type { Fate } from '../domain/fate/verdict.ts';
import { isPlane, type World } from '../domain/life/world.ts';
import { msg } from '../domain/text/message.ts';
import { problem, Refusal, unwrap, type Problem } from '../domain/text/problem.ts';
import { sameSource, startFromProps, type SourceProps } from './board-source.ts';
import { prefersReducedMotion } from './media.ts';
import { open } from './store/board.ts';
import { announce, complain } from './store/notices.ts';
import { play } from './store/playback.ts';
import type { LifeStore, Speed } from './store/state.ts';

/** The props that `Board` and `LifeProvider` have in common. */
export interface LifeProps extends SourceProps {
  /** Starts playing whenever the props load a board, unless the reader prefers reduced motion. */
  autoPlay?: boolean;
  /** Live. Generations a second (10 by default), `max` or `exponential`. */
  speed?: Speed;
  /** Called with each world that is shown, at most once a frame. Fast playback skips generations. */
  onGeneration?: (world: World) => void;
  /** Called with the new generation 0 after the user has changed the board. */
  onChange?: (world: World) => void;
  /** Called once for each board, when its fate has been worked out. */
  onFate?: (fate: Fate) => void;
  /** Called with any problem that the board shows, such as a pattern that cannot be read. */
  onError?: (problem: Problem) => void;
}

// React 18 warns about layout effects on a server.
const useEffectBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

const isSpeed = (speed: Speed) =>
  speed === 'max' || speed === 'exponential' || (Number.isFinite(speed) && speed > 0);

/** Keeps a store in step with props. With `fillsBoard`, no props at all means a random board. */
export function useBoardProps(store: LifeStore, props: LifeProps, fillsBoard: boolean): void {
  const latest = useRef(props);
  const loaded = useRef<SourceProps>(fillsBoard ? null : {});
  const loading = useRef(false);
  const mounted = useRef(false);

  useEffectBeforePaint(() => {
    latest.current = props;
  });

  useEffectBeforePaint(
    () =>
      store.subscribe((state, before) => {
        const { onGeneration, onChange, onFate, onError } = latest.current;
        const { fate, searching } = state.outlook;
        if (state.start !== before.start && !loading.current) onChange?.(state.start.world);
        if (state.world !== before.world) onGeneration?.(state.world);
        if (state.outlook !== before.outlook && fate && searching === undefined) onFate?.(fate);
        if (state.notice !== before.notice && state.notice?.problem) onError?.(state.notice.problem);
      }),
    [store],
  );

  // After mounting and never during a render, so that a random board cannot differ from what a server sent.
  useEffectBeforePaint(() => {
    const first = !mounted.current;
    mounted.current = true;
    const previous = loaded.current;
    const { start } = store.getState();
    // A host that hands back the world from `onChange` must not interrupt the user's stroke.
    const echoed =
      previous && props.pattern === start.world && sameSource({ ...previous, pattern: start.world }, props);
    const changed = !previous || !(echoed || sameSource(previous, props));
    if (changed || echoed) loaded.current = props;

    const autoPlay = () => props.autoPlay && !prefersReducedMotion() && play(store);
    const load = (read: () => ReturnType<typeof startFromProps>) => {
      if (loaded.current !== props) return;
      loading.current = true;
      try {
        const { notices, ...next } = read();
        open(store, next, { follow: isPlane(next.world) });
        if (first) store.setState({ past: [] });
        if (notices?.[0]) announce(store, notices[0].text);
        autoPlay();
      } catch (error) {
        complain(store, error instanceof Refusal ? error.problem : unexpected(error));
      }
      loading.current = false;
    };

    const { pattern } = props;
    if (!changed) {
      if (first) autoPlay();
    } else if (pattern instanceof Uint8Array) {
      import('../domain/formats/read.ts').then(
        ({ readPattern }) =>
          load(() => startFromProps(props, (options) => unwrap(readPattern(pattern, options)))),
        (error: unknown) => complain(store, unexpected(error)),
      );
    } else load(() => startFromProps(props));
  });

  const { speed } = props;
  useEffectBeforePaint(() => {
    if (speed === undefined) return;
    if (isSpeed(speed)) return store.setState({ speed });
    complain(
      store,
      problem(
        msg('The speed must be a number above 0, “max” or “exponential”, not {text}.', {
          text: String(speed),
        }),
      ),
    );
  }, [store, speed]);

  const wantsFate = props.onFate !== undefined;
  useEffect(() => {
    if (!wantsFate) return;
    // The search is as large as the rest of the board, so only those who ask for it load it.
    const watching = import('./store/analysis.ts').then(
      ({ watchAnalysis }) => watchAnalysis(store),
      (error: unknown) => complain(store, unexpected(error)),
    );
    return () => void watching.then((stop) => stop?.());
  }, [store, wantsFate]);
}

const unexpected = (error: unknown) =>
  problem(msg('The board could not be loaded: {cause}', { cause: String(error) }));
