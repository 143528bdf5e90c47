export { advance, advanceWhile, setCacheLimit, trace } from './advance.ts';
export { dropCache } from './cache.ts';
export { fetchOtherKernels } from './kernels.ts';
