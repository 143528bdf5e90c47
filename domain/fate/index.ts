export { placesOf, type Census, type CensusRow } from './census/census.ts';
export { describeOnPlane, describeVerdict } from './describe.ts';
export { searchFate } from './fate.ts';
export type { Fate, Verdict } from './verdict.ts';
