export { originOf, type Origin } from './ancestry.ts';
export { placesOf, type Census, type CensusRow } from './census/census.ts';
export { withFetchedNames } from './census/fetch-names.ts';
export { withNames } from './census/library-names.ts';
export { collisionsOf, type Aim, type Collision } from './collisions/collisions.ts';
export type { Cycle } from './cycle.ts';
export {
  describeKind,
  describeName,
  describeOnPlane,
  motion as describeMotion,
  describeVerdict,
} from './describe.ts';
export { searchFate } from './fate.ts';
export {
  describeFigures,
  describeObject,
  describeRuleRange,
  type Figure,
} from './identify/describe-object.ts';
export { searchIdentity } from './identify/identify.ts';
export type { Identity, NotPeriodic, PeriodicObject, PeriodMap } from './identify/identity.ts';
export { fateFields, identityFields } from './fields.ts';
export { laneSteps } from './collisions/lanes.ts';
export { outcomeOf, type Outcome } from './collisions/outcome.ts';
export { motionOf, predecessorOf } from './motion.ts';
export type { Trajectory } from './objects/trajectory.ts';
export { reasonsFor, type Reasons } from './proof/reasons.ts';
export type { Sample } from './trend/trend.ts';
export { plainOnPlane } from './unmarked.ts';
export type { Fate, Verdict } from './verdict.ts';
export { nextTask } from './work.ts';
