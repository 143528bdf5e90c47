import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { hasScript, type BoardView, type Loop, type Mark } from '../../domain/view/index.ts';
import { holdForDirection } from '../store/direction.ts';
import { showLoadFailure } from '../store/notices.ts';
import type { LifeStore } from '../store/state.ts';
import { useEffectBeforePaint } from './effects.ts';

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

/** Two other props also win over a script. */
export type DirectingProps = DirectionProps & { autoPlay?: boolean; speed?: unknown };

/** Keeps a store's direction in step with props. The code for it is fetched by the first board that is directed. */
export function useDirectionProps(store: LifeStore, props: DirectingProps): void {
  const { view, loop, marks, script } = props;
  const comments = useStore(store, ({ start }) => (script ? start.about?.comments : undefined));
  const isScripted = useMemo(() => hasScript(comments), [comments]);
  const [binding, setBinding] = useState<ReturnType<typeof import('./direction-binding.ts').bindDirection>>();
  const isAwaited = !binding && (isScripted || (view ?? loop ?? marks ?? null) !== null);

  useEffectBeforePaint(() => {
    if (!isAwaited) return;
    const release = holdForDirection(store);
    import('./direction-binding.ts').then(
      ({ bindDirection }) => setBinding((first) => first ?? bindDirection(store)),
      (error: unknown) => {
        release();
        showLoadFailure(store, error);
      },
    );
    // Not before the effects below have run.
    return () => queueMicrotask(release);
  }, [store, isAwaited]);
  useEffectBeforePaint(() => binding?.start(), [binding]);
  useEffectBeforePaint(() => binding?.update(props));
}
