export { readColours } from './colours.ts';
export { pointerPosition } from './surface.ts';
