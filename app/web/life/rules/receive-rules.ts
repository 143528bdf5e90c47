import type { Problem } from '../../../../components/index.ts';
import { missingRuleIn, type Rule, type RuleFile } from '../../../../domain/rules/index.ts';
import { msg } from '../../../../domain/text/index.ts';
import { announce, setRule, showProblem, type LifeStore } from '../../../../hooks/store/index.ts';
import { showDialog } from '../dialogs.ts';
import { useAwaitedRule } from './awaited.ts';
import { keepRule } from './my-rules.ts';

/** If a rule's file would put the problem right, asks for it, and calls `open` when it arrives. */
export function askForMissingRule(refused: Problem, open: () => Promise<void>): boolean {
  const name = missingRuleIn(refused);
  if (!name) return false;
  useAwaitedRule.setState({ name, open }, true);
  showDialog('rules');
  return true;
}

export function switchToRule(store: LifeStore, rule: Rule): void {
  const refused = setRule(store, rule);
  if (refused) showProblem(store, refused);
  else announce(store, msg('The board now runs {rule}, which is kept in My rules.', { rule: rule.notation }));
}

/** Keeps rule files that came without a pattern. Then the pattern that waited opens, or the board takes the rule. */
export async function receiveRules(store: LifeStore, files: readonly RuleFile[], rule?: Rule): Promise<void> {
  for (const file of files) await keepRule(file, true);
  const awaited = useAwaitedRule.getState();
  if (awaited && files.some(({ name }) => name.toLowerCase() === awaited.name.toLowerCase())) {
    useAwaitedRule.setState(null, true);
    showDialog(null);
    await awaited.open();
  } else if (rule && !awaited) {
    showDialog(null);
    switchToRule(store, rule);
  } else {
    announce(store, msg('Added {count} {count|rule|rules} to My rules.', { count: files.length }));
    if (awaited) showDialog('rules');
  }
}
