// The public names of `petri-life/engine`. Each one is a promise, so add few.

export { boundingBox, cellAt, emptyWorld, liveCells, population, sameCells } from './life/world.ts';
export { setCells, withRule, withTopology } from './life/edit.ts';
export { randomWorld, type Soup } from './life/soup.ts';
export type { World } from './life/world.ts';
export type { Topology } from './life/topology.ts';
export type { Cell, CellState } from './life/cell.ts';
export type { Rect } from './life/geometry.ts';

export { LIFE, parseRule, ruleFromFunction } from './life/rules/notation.ts';
export { nextState, type Rule, type RuleFunction } from './life/rule.ts';

export { readPattern } from './formats/read.ts';
export { writePattern, type WritableFormat } from './formats/write.ts';
export type { Pattern, ReadOptions } from './formats/pattern.ts';

export { advance, setCacheLimit } from './advance.ts';

export { fateOf, type FateOptions } from './fate/fate.ts';
export type { Fate, Verdict } from './fate/verdict.ts';
export type { Census, CensusRow } from './fate/census.ts';

export { Refusal, type Problem, type Result } from './text/problem.ts';
