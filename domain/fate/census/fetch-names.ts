import type { Rule } from '../../rules/rule.ts';
import type { Nameable } from './library-names.ts';

const lacksName = ({ apgcode, name, census, objects }: Nameable): boolean =>
  Boolean(apgcode && !name) || (census?.rows ?? objects ?? []).some(lacksName);

/**
 * `withNames` for a page or a command, which fetches the table only for a result that holds an uncommon object. If the
 * table cannot be fetched, those objects keep their codes.
 */
export async function withFetchedNames<T extends object>(result: T, rule: Rule): Promise<T> {
  if (!lacksName(result)) return result;
  const names = await import('./library-names.ts').catch(() => undefined);
  return names?.withNames(result, rule) ?? result;
}
