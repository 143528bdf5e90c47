export { createColouring } from './colouring.ts';
export { drawMarks } from './draw-marks.ts';
export { drawWorld } from './draw-world.ts';
export { TURN_KEYS } from './floating-keys.ts';
export { keyOf } from './keys.ts';
export { WithEditor } from './WithEditor.tsx';
