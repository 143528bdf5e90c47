export { BoardCornerContext } from './BoardButtons.tsx';
export { createColouring } from './colouring.ts';
export { drawDirected } from './draw-directed.ts';
export { TURN_KEYS } from './floating-keys.ts';
export { keyOf } from './keys.ts';
export { WithEditor } from './WithEditor.tsx';
