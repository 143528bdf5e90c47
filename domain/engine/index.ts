export { advance, advanceWhile, setCacheLimit, trace } from './advance.ts';
export { dropCache } from './cache.ts';
