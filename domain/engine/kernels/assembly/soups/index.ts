// The soup search's kernel. It is a binary of its own, so that a board does not load it, and its rule is
// spliced in likewise. `../../simd/soups.ts` holds the exports' types. Memory is laid out once, in layout.ts.
export { clusters, openSoups, populations, tileCount } from './layout';
export { findClusters, watch } from './clusters';
export { populationPeriod, populationRepeatsSince } from './periods';
export { addCell, clear, generation, restingSince, step } from './run';
