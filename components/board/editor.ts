// What only a board inside a provider can need. A lone board never loads it.
export { moveFloating } from '../../hooks/store/index.ts';
export { drawOverlays } from './draw-overlays.ts';
export { beginGesture, beginPlacing, hoverFloating } from './tool-gestures.ts';
export { floatingCommand } from './floating-keys.ts';
export { Placement } from './Placement.tsx';
export { createColouring } from './colouring.ts';
