export { advance, advanceWhile, trace } from './advance.ts';
export { dropCache, setCacheLimit } from './cache.ts';
