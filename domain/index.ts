// The public names of `petri-life/engine`. Each one is a promise, so add few.
// The functions in api/ check their arguments, so that the code behind them can trust its types.

export {
  advance,
  boundingBox,
  cellAt,
  emptyWorld,
  fateOf,
  identify,
  liveCells,
  population,
  randomWorld,
  sameCells,
  setCells,
  withRule,
  withTopology,
} from './api/worlds.ts';
export { combine, crop, flip, rotate, translate } from './api/transforms.ts';
export { fromArray, toArray, type ArrayOptions } from './api/arrays.ts';
export type { CellArray } from './world/array.ts';
export type { World } from './world/world.ts';
export type { Topology } from './world/topology.ts';
export type { Soup } from './world/soup.ts';
export type { Cell, CellState } from './cells/cell.ts';
export type { Rect } from './cells/geometry.ts';

export { nextState, parseRule, ruleFromFunction } from './api/rules.ts';
export { LIFE } from './rules/notation.ts';
export type { Rule, RuleFunction } from './rules/rule.ts';
export type { RuleOptions } from './rules/function.ts';

export { readPattern, writePattern } from './api/files.ts';
export type { WritableFormat } from './formats/files/list.ts';
export type { Pattern, ReadOptions } from './formats/pattern.ts';

export { setCacheLimit } from './engine/advance.ts';

export { collisions, populations, type Collision } from './api/experiments.ts';
export { describe, toJSON } from './api/results.ts';
export type { FateOptions } from './fate/fate.ts';
export type { Fate, Verdict } from './fate/verdict.ts';
export type { Identity } from './fate/identify/identity.ts';
export type { Census, CensusRow } from './fate/census/census.ts';

export { mergeHauls, readHaul, searchSoups, soupOf, writeHaul, type SearchOptions } from './api/search.ts';
export type { Haul } from './search/haul.ts';

export { sweep, type SweepOptions } from './api/sweep.ts';
export type { SweepRow } from './search/sweep/row.ts';

export { Refusal, type Problem, type Result } from './text/problem.ts';
