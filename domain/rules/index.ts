export { fromReleasedNotation } from './block/notation.ts';
export { isBlockRule } from './block/block.ts';
export { explainCell, looksAt } from './explain.ts';
export { takeRuleFiles } from './files/embedded.ts';
export { fileAmong, finderAmong, finderOf, isReservedName, type FindRule } from './files/finder.ts';
export { definesRule, fromReleasedFile, ruleOfFile, type RuleFile } from './files/rule-file.ts';
export { LIFE, ruleOf } from './notation.ts';
export { isMarkedRule, markedRule, MARKINGS, plainRuleOf } from './marked/marked.ts';
export { RULE_GROUPS, searchRules } from './menu.ts';
export { missingRuleIn, nameOfRule, type NamedRule, type RuleFamily } from './named.ts';
export {
  behaviourOf,
  bornFromNothing,
  sameRule,
  strobes,
  symmetriesOf,
  type Lattice,
  type Rule,
} from './rule.ts';
export {
  holdsAt,
  neighbourCounts,
  notationOfToggles,
  toggledAt,
  togglesOf,
  withNeighbourhood,
  type RuleToggles,
} from './block/toggles.ts';
export { isTreeRule, ruleFileOf, type IconShape, type IconSheet } from './tree/tree.ts';
