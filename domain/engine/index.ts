export { advance, advanceWhile, cellsToPlace, dropCache, setCacheLimit, trace } from './advance.ts';
export { bandAnswerer, type BandMessage } from './boards/band-thread.ts';
export { stepBoardsOnThreads } from './boards/threads.ts';
export { populationsOf } from './populations.ts';
