import { useMemo } from 'react';
import { attempt, type Problem } from '../../domain/text/index.ts';
import { DIRECTION_CHECKS, type BoardView, type Loop, type Mark } from '../../domain/view/index.ts';
import { holdDirector } from '../store/directing/director.ts';
import type { Directed } from '../store/direction.ts';
import { onceLoaded } from '../store/props/loading.ts';
import { dismissNotice, showProblem, type LifeStore } from '../store/state.ts';
import { useEffectBeforePaint } from './context.ts';
import { prefersReducedMotion } from './media.ts';

/** How an author directs a board. All are live, and are compared by content. */
export interface DirectionProps {
  /** A rectangle of cells to frame, `fit`, `follow`, or a velocity that keeps a ship still. */
  view?: BoardView;
  /** A generation at which to go back to 0, `{ from, to }`, `period`, or `{ stop }` to pause at a generation. */
  loop?: Loop;
  /** Labels, boxes and arrows, in cell coordinates. */
  marks?: readonly Mark[];
  /** Whether to obey the viewer script in the pattern's comments. False by default. Props win over it. */
  script?: boolean;
}

/** `autoPlay` and `speed` are no part of direction, but they too win over a script. */
type DirectingProps = DirectionProps & { autoPlay?: boolean; speed?: unknown };

/** Returns a function that gives a store the direction in some props, each part only when it has changed. */
function followProps(store: LifeStore): (props: DirectingProps) => void {
  const lastValues = new Map<string, unknown>();
  const contents = new Map<string, string | undefined>();
  const problems = new Map<string, Problem>();

  /** The prop, if it has changed. One that is wrong counts as absent, and its message is shown until it is mended. */
  function checked(name: keyof typeof DIRECTION_CHECKS, value: unknown): Directed {
    if (Object.is(value, lastValues.get(name))) return {};
    lastValues.set(name, value);
    const result = attempt(() => (value === undefined ? undefined : DIRECTION_CHECKS[name](value)));
    const content = result.ok ? JSON.stringify(result.value) : result.error.message;
    if (content === contents.get(name)) return {};
    contents.set(name, content);
    if (problems.has(name) && store.getState().notice?.problem === problems.get(name)) dismissNotice(store);
    if (result.ok) return { [name]: result.value };
    problems.set(name, result.error);
    onceLoaded(store, () => content === contents.get(name) && showProblem(store, result.error));
    return { [name]: undefined };
  }

  function flag(name: keyof Directed, value: boolean | undefined): Directed {
    if (value === lastValues.get(name)) return {};
    lastValues.set(name, value);
    return { [name]: value };
  }

  return ({ view, loop, marks, script, autoPlay, speed }) => {
    const changes = {
      ...checked('view', view ?? undefined),
      ...checked('loop', loop ?? undefined),
      ...checked('marks', marks ?? undefined),
      ...flag('obeysScript', script || undefined),
      ...flag('autoPlay', autoPlay ?? undefined),
      ...flag('setsSpeed', speed ? true : undefined),
    };
    if (Object.keys(changes).length > 0)
      store.setState(({ directed }) => ({ directed: { ...directed, ...changes } }));
  };
}

/** Keeps a store's direction in step with props. */
export function useDirectionProps(store: LifeStore, props: DirectingProps): void {
  const update = useMemo(() => followProps(store), [store]);
  useEffectBeforePaint(() => holdDirector(store, prefersReducedMotion), [store]);
  useEffectBeforePaint(() => update(props));
}
