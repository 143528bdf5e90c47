export { placesOf, type Census, type CensusRow } from './census/census.ts';
export { describeOnPlane, describeVerdict } from './describe.ts';
export { searchFate } from './fate.ts';
export { describeFigures, describeKind, describeRuleRange } from './identify/describe-object.ts';
export { searchIdentity } from './identify/identify.ts';
export type { Identity, PeriodicObject } from './identify/identity.ts';
export type { Fate, Verdict } from './verdict.ts';
