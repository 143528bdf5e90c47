export { BoardCornerContext } from './BoardButtons.tsx';
export { keyOf, TURN_KEYS } from './input/keyboard.ts';
export { createBoardDrawer } from './painting/painter.ts';
