import { Board, Controls, LifeProvider, PatternLibrary, StatsPanel } from 'petri-life';
import { createElement as h, StrictMode } from 'react';

/** Every component at once, beside a random board. The server and the browser both render it. */
export const workbench = (props) =>
  h(
    StrictMode,
    null,
    h(
      LifeProvider,
      { pattern: 'bo$2bo$3o!', ...props },
      h(Board, { style: { height: 240 } }),
      h(Controls),
      h(StatsPanel),
      h(PatternLibrary, { style: { height: 320 } }),
    ),
    h(Board, { style: { height: 160 } }),
  );
