import { forwardRef, useEffect } from 'react';
import type { Problem } from '../../domain/text/index.ts';
import { OwnerDocumentContext, useLife, useLifeStore } from '../../hooks/react/index.ts';
import { dismissNotice, onceLoaded, showProblem } from '../../hooks/store/index.ts';
import { Board, type BoardProps, type LifeControls } from '../../components/index.ts';
import css from './element.css?inline';

const sheets = new WeakMap<typeof globalThis, CSSStyleSheet>();

/**
 * One sheet for each window, since a sheet works only in the window that made it. Unlike a style tag, it is not blocked
 * by a content security policy.
 */
export function styleSheet(view: typeof globalThis): CSSStyleSheet {
  const known = sheets.get(view);
  if (known) return known;
  const sheet = new view.CSSStyleSheet();
  sheets.set(view, sheet);
  sheet.replaceSync(css);
  // A shadow root ignores @property, from which Tailwind's variables get their first values.
  const defaults = [...sheet.cssRules]
    .filter((rule) => rule instanceof view.CSSPropertyRule)
    .map(({ name, initialValue }) => `${name}: ${initialValue || 'initial'}`);
  sheet.insertRule(`@layer { *, ::before, ::after { ${defaults.join(';')} } }`);
  return sheet;
}

/** Inside the board, so that the element's own problems are shown and reported as the board's are. */
function ShownProblem({ problem }: { problem: Problem }) {
  const store = useLifeStore();
  useEffect(() => {
    let wanted = true;
    onceLoaded(store, () => wanted && showProblem(store, problem));
    return () => {
      wanted = false;
      if (store.getState().notice?.problem === problem) dismissNotice(store);
    };
  }, [store, problem]);
  return null;
}

/** Tells the element's own styles that it has a task, which may have come in the pattern's text. */
function TaskState({ states }: { states: CustomStateSet }) {
  const hasTask = useLife(({ doc }) => doc.task !== undefined);
  useEffect(() => {
    if (!hasTask) return undefined;
    states.add('task');
    return () => void states.delete('task');
  }, [states, hasTask]);
  return null;
}

export const ElementBoard = forwardRef<
  LifeControls,
  BoardProps & { problem?: Problem; ownerDocument: Document; states: CustomStateSet }
>(function ElementBoard({ problem, ownerDocument, states, ...props }, ref) {
  return (
    <OwnerDocumentContext.Provider value={ownerDocument}>
      <Board {...props} ref={ref}>
        {problem && <ShownProblem problem={problem} />}
        <TaskState states={states} />
      </Board>
    </OwnerDocumentContext.Provider>
  );
});
