export { fromReleasedNotation } from './block-notation.ts';
export { isBlockRule } from './block.ts';
export { explainCell } from './explain.ts';
export { takeRuleFiles } from './files/embedded.ts';
export { fileAmong, finderAmong, finderOf, isReservedName, type FindRule } from './files/finder.ts';
export { definesRule, fromReleasedFile, ruleOfFile, type RuleFile } from './files/rule-file.ts';
export { LIFE } from './life.ts';
export { looksAt } from './looks-at.ts';
export { isMarkedRule, markedRule, MARKINGS, plainRuleOf } from './marked/marked.ts';
export { RULE_GROUPS, searchRules } from './menu.ts';
export { missingRuleIn } from './missing.ts';
export { nameOfRule, type NamedRule, type RuleFamily } from './named.ts';
export { ruleOf } from './notation.ts';
export { behaviourOf, bornFromNothing, sameRule, symmetriesOf, type Lattice, type Rule } from './rule.ts';
export { strobes } from './strobing.ts';
export {
  holdsAt,
  neighbourCounts,
  notationOfToggles,
  toggledAt,
  togglesOf,
  withNeighbourhood,
  type RuleToggles,
} from './toggles.ts';
export { isTreeRule, ruleFileOf, type IconShape, type IconSheet } from './tree.ts';
