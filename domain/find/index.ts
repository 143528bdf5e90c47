export { worldOfPhase, type Phase } from './answer.ts';
export {
  allowsSymmetry,
  FIND_LIMITS,
  findableRule,
  requireProblem,
  type FindProblem,
  type KnownCell,
} from './problem.ts';
export { BOX_SYMMETRIES, type BoxSymmetry } from './symmetry.ts';
export {
  describeParent,
  PARENT_LIMITS,
  searchParent,
  type ParentOptions,
  type ParentSearch,
} from './parent.ts';
export { searchCatalysts, type Catalyst } from './catalysts/catalysts.ts';
export { CATALYST_LIMITS } from './catalysts/trial.ts';
export { searchStable, type StableSearch } from './stable.ts';
