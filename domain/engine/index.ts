export { advance, advanceWhile, cellsToPlace, dropCache, setCacheLimit, trace } from './advance.ts';
export { bandAnswerer, type BandMessage } from './boards/band-thread.ts';
export { advanceBoardBy } from './boards/board.ts';
export { stepBoardsOnThreads } from './boards/threads.ts';
export { populationsOf } from './populations.ts';
export { shaderOf, shaderUniforms, shaderWorkgroups, suitsShader } from './kernels/wgsl.ts';
