import type { Rule } from '../../rules/rule.ts';
import type { Fate } from '../verdict.ts';

/**
 * `withNames` for a page or a command, which fetches the table only for a census that holds an uncommon object. If the
 * table cannot be fetched, those objects keep their codes.
 */
export async function withFetchedNames(fate: Fate, rule: Rule): Promise<Fate> {
  if (!fate.census?.rows.some(({ apgcode, name }) => apgcode && !name)) return fate;
  const names = await import('./library-names.ts').catch(() => undefined);
  return names?.withNames(fate, rule) ?? fate;
}
