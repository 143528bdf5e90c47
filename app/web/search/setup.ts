import * as v from 'valibot';
import { fromReleasedNotation, LIFE } from '../../../domain/rules/index.ts';
import { symmetryOf } from '../../../domain/search/index.ts';
import { attempt, msg } from '../../../domain/text/index.ts';
import { availableCores, ruleToSearch } from '../../../hooks/store/index.ts';
import type { SearchChoice } from '../../../hooks/workers/index.ts';
import { alertError } from '../shell/alerts.ts';
import { choiceIn } from '../shell/search-links.ts';
import { Count, storedValue } from '../shell/storage.ts';

export const storedSetup = storedValue({
  key: 'petri.search.setup',
  version: 2,
  title: msg('Soup search'),
  schema: v.pipe(
    v.object({
      version: v.optional(Count),
      rule: v.string(),
      symmetry: v.string(),
      cores: v.pipe(Count, v.minValue(1)),
    }),
    v.transform(({ version, ...setup }) =>
      version === 1 ? { ...setup, rule: fromReleasedNotation(setup.rule) } : setup,
    ),
  ),
});

function readChoice({ rule = LIFE.notation, symmetry = 'C1' }): SearchChoice | undefined {
  const choice = attempt(() => ({ rule: ruleToSearch(rule), symmetry: symmetryOf(symmetry) }));
  if (choice.ok) return choice.value;
  alertError(choice.error.text);
  return undefined;
}

/** Undefined if the address names no search. If it names one that cannot be run, the user is told why. */
export function choiceInAddress(): SearchChoice | undefined {
  const typed = choiceIn(location.hash);
  return (typed.rule ?? typed.symmetry) === undefined ? undefined : readChoice(typed);
}

/** The search that the address names, or else the latest one. At first it leaves half of the cores free. */
export function firstSetup(): { choice: SearchChoice; cores: number } {
  const stored = storedSetup.read();
  return {
    choice: choiceInAddress() ?? readChoice(stored ?? {}) ?? { rule: LIFE, symmetry: 'C1' },
    cores: Math.min(availableCores(), stored?.cores ?? Math.ceil(availableCores() / 2)),
  };
}
