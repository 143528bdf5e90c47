export { mayUseThreads } from './advance-board.ts';
export { advance, advanceWhile, setCacheLimit, trace } from './advance.ts';
export { dropCache } from './cache.ts';
export { fetchOtherKernels } from './kernels.ts';
export { bandAnswerer, type BandMessage } from './threads/band-thread.ts';
export { stepBoardsOnThreads } from './threads/banded-board.ts';
export { cellsToPlace } from './placing.ts';
