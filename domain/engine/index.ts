export { advance, advanceWhile, setCacheLimit, trace } from './advance.ts';
export { dropCache } from './cache.ts';
export { bandAnswerer, type BandMessage } from './threads/band-thread.ts';
export { stepBoardsOnThreads } from './threads/banded-board.ts';
export { cellsToPlace } from './placing.ts';
