// What only a board inside a provider can need. A lone board never loads it.
export { moveFloating } from '../../hooks/store/floating.ts';
export { drawOverlays } from './draw-overlays.ts';
export { beginGesture, beginPlacing, hoverFloating } from './gestures.ts';
export { floatingCommand } from './keys.ts';
export { Placement } from './Placement.tsx';
export { createStyler } from './styler.ts';
