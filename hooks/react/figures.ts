import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import type { Point } from '../../domain/cells/index.ts';
import type { Fate } from '../../domain/fate/index.ts';
import type { Message } from '../../domain/text/index.ts';
import { checkpointFor, type Turnover } from '../../domain/view/index.ts';
import type { World } from '../../domain/world/index.ts';
import { watchAnalysis } from '../store/analysis/fate.ts';
import { isAtStart, type LifeState } from '../store/state.ts';
import { isHeavy } from '../workers/transfer.ts';
import { analysisWorker } from '../workers/workers.ts';
import { useLife, useLifeStore } from './context.ts';
import { useAsync } from './use-async.ts';

/** Keeps the analysis running for as long as the component is mounted. */
export function useAnalysis(): void {
  const store = useLifeStore();
  useEffect(() => watchAnalysis(store), [store]);
}

/**
 * How the board of the surrounding `LifeProvider` ends; undefined while that is being worked out.
 * @example const kind = useFate()?.verdict.kind;
 */
export function useFate(): Fate | undefined {
  useAnalysis();
  return useLife(({ fateSearch }) => fateSearch.fate);
}

/** Nobody reads a number faster than this, so playback need not render more often. */
const THROTTLE_MS = 100;
const SPEED_WINDOW_MS = 1000;
/** Copying a heavy world to the analysis worker stalls the page, so it waits until the board has been still this long. */
const HEAVY_WAIT_MS = 500;

/** Like `useLife`, for values that change with every generation: during playback it renders ten times a second at most. */
export function useThrottledLife<T>(select: (state: LifeState) => T): T {
  const store = useLifeStore();
  const subscribe = useCallback(
    (changed: () => void) => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const notify = () => {
        clearTimeout(timer);
        timer = undefined;
        changed();
      };
      const unsubscribe = store.subscribe(({ running }) => {
        if (running) timer ??= setTimeout(notify, THROTTLE_MS);
        else notify();
      });
      return () => {
        clearTimeout(timer);
        unsubscribe();
      };
    },
    [store],
  );
  return useSyncExternalStore(
    subscribe,
    () => select(store.getState()),
    () => select(store.getInitialState()),
  );
}

/** Generations a second as they really go by; undefined while paused. */
export function useMeasuredSpeed(): number | undefined {
  const store = useLifeStore();
  const running = useLife((state) => state.running);
  const [speed, setSpeed] = useState<number>();
  useEffect(() => {
    if (!running) return;
    let mark: { at: number; generation: bigint } | undefined;
    // Timed from one generation to another, so that slow speeds come out exact.
    const unsubscribe = store.subscribe(({ world }, before) => {
      if (world === before.world) return;
      const now = { at: performance.now(), generation: world.generation };
      if (mark && now.at - mark.at < SPEED_WINDOW_MS) return;
      if (mark) setSpeed((Number(now.generation - mark.generation) * 1000) / (now.at - mark.at));
      mark = now;
    });
    return () => {
      unsubscribe();
      setSpeed(undefined);
    };
  }, [store, running]);
  return speed;
}

/** The latest world of the run that is at hand and comes before a generation. */
const worldBefore = ({ checkpoints, doc }: LifeState, generation: bigint) =>
  checkpointFor(checkpoints, generation - 1n) ?? doc.start;

/** Births and deaths in the step that led to the present world. During playback they may lag a moment behind. */
export function useTurnover(): Turnover | undefined {
  const store = useLifeStore();
  const [known, setKnown] = useState<{ world: World; turnover: Turnover }>();
  useEffect(() => {
    let asked: World | undefined;
    let request: AbortController | undefined;
    let restsUntil = 0;
    function ask() {
      const state = store.getState();
      const { world, running, jump } = state;
      const tooSoon = running && (request || performance.now() < restsUntil || isHeavy(world));
      if (world === asked || tooSoon || jump) return;
      request?.abort();
      request = undefined;
      asked = world;
      if (isAtStart(state)) return;
      const earlier = worldBefore(state, world.generation);
      const began = performance.now();
      request = new AbortController();
      void analysisWorker
        .run('turnover', { earlier, generation: world.generation }, request)
        .then((answer) => {
          request = undefined;
          // The worker has to repeat a slice of playback, so the next request waits ten times as long as this one took.
          restsUntil = performance.now() + Math.max(THROTTLE_MS / 2, (performance.now() - began) * 10);
          if (answer.ok) setKnown({ world, turnover: answer.value });
        });
    }
    let wait: ReturnType<typeof setTimeout> | undefined;
    function askWhenIdle() {
      clearTimeout(wait);
      if (isHeavy(store.getState().world)) wait = setTimeout(ask, HEAVY_WAIT_MS);
      else ask();
    }
    const unsubscribe = store.subscribe(askWhenIdle);
    askWhenIdle();
    return () => {
      clearTimeout(wait);
      unsubscribe();
      request?.abort();
    };
  }, [store]);
  const current = useLife(
    (state) =>
      !isAtStart(state) && (state.world === known?.world || (state.running && !isHeavy(state.world))),
  );
  return current ? known?.turnover : undefined;
}

/** How a cell came to be as it is, once the board stands still. */
export function usePastOfCell(at: Point): Message | undefined {
  const store = useLifeStore();
  const world = useLife((state) => (state.running || isAtStart(state) ? undefined : state.world));
  const work = useCallback(
    async (signal: AbortSignal) => {
      if (!world) return undefined;
      const { generation } = world;
      const earlier = worldBefore(store.getState(), generation);
      const answer = await analysisWorker.run('pastOfCell', { earlier, generation, at }, { signal });
      return answer.ok ? answer.value : undefined;
    },
    [store, world, at],
  );
  return useAsync(work, world && isHeavy(world) ? HEAVY_WAIT_MS : 0);
}
