import { useMemo } from 'react';
import { attempt, type Problem } from '../../domain/text/index.ts';
import {
  checkAreas,
  checkCellColours,
  checkChoice,
  DIRECTION_CHECKS,
  PALETTE_NAMES,
  within,
  type BoardView,
  type CellArea,
  type CellColours,
  type Loop,
  type Mark,
} from '../../domain/view/index.ts';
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
  /** One of our palettes, or colours of your own by state and age. */
  palette?: (typeof PALETTE_NAMES)[number] | CellColours;
  /** `age` colours cells by how long they have lived, and leaves trails. It is the default if the palette has `ages`. */
  colouring?: 'state' | 'age';
  /** Whether lines are drawn between cells. True by default. */
  gridLines?: boolean;
  /** Cells and rectangles of generation 0 that no edit may change. */
  locked?: readonly CellArea[];
}

const isColour = (text: string) => globalThis.CSS?.supports?.('color', text) ?? true;

const CHECKS = {
  ...DIRECTION_CHECKS,
  palette: (value: unknown) =>
    typeof value === 'object'
      ? within('palette', () => checkCellColours(value, isColour))
      : checkChoice('palette', value, PALETTE_NAMES),
  colouring: (value: unknown) => checkChoice('colouring', value, ['state', 'age']),
  locked: (value: unknown) => within('locked', () => checkAreas(value)),
};

const contentOf = (value: unknown) =>
  JSON.stringify(value, (_, field: unknown) => (typeof field === 'bigint' ? String(field) : field));

/** `autoPlay` and `speed` are no part of direction, but they too win over a script. */
type DirectingProps = DirectionProps & { autoPlay?: boolean; speed?: unknown };

/** Returns a function that gives a store the direction in some props, each part only when it has changed. */
function followProps(store: LifeStore): (props: DirectingProps) => void {
  const lastValues = new Map<string, unknown>();
  const contents = new Map<string, string | undefined>();
  const problems = new Map<string, Problem>();

  /** The prop, if it has changed. One that is wrong counts as absent, and its message is shown until it is mended. */
  function checked(name: keyof typeof CHECKS, value: unknown): Directed {
    if (Object.is(value, lastValues.get(name))) return {};
    lastValues.set(name, value);
    const result = attempt(() => (value === undefined ? undefined : CHECKS[name](value)));
    const content = result.ok ? contentOf(result.value) : result.error.message;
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

  return ({ view, loop, marks, script, palette, colouring, gridLines, locked, autoPlay, speed }) => {
    const changes = {
      ...checked('view', view ?? undefined),
      ...checked('loop', loop ?? undefined),
      ...checked('marks', marks ?? undefined),
      ...checked('palette', palette ?? undefined),
      ...checked('colouring', colouring ?? undefined),
      ...checked('locked', locked ?? undefined),
      ...flag('gridLines', gridLines ?? undefined),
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
