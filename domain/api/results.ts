import { fateInWords } from '../fate/describe.ts';
import { fateFields, identityFields } from '../fate/fields.ts';
import type { Identity } from '../fate/identify/identity.ts';
import type { Fate } from '../fate/verdict.ts';
import { jsonText } from '../text/json.ts';
import { checkType } from './checks.ts';

const isFate = (value: unknown): value is Fate => typeof Object(value).verdict?.searched === 'bigint';

const isIdentity = (value: unknown): value is Identity =>
  Object(value).kind === 'not periodic'
    ? isFate(value)
    : typeof Object(value).boundingBox?.width === 'bigint';

/**
 * A fate or an identity as the plain data that `--json` prints, which `JSON.stringify` can take.
 * @example toJSON(fateOf(world)) // { kind: 'stable', since: '1103', census: […], … }
 */
export function toJSON(result: Fate | Identity): Record<string, unknown> {
  checkType(isFate(result) || isIdentity(result), 'result', 'Fate | Identity', result);
  return JSON.parse(jsonText(isIdentity(result) ? identityFields(result) : fateFields(result)));
}

/**
 * A fate in English.
 * @example describe(fateOf(world)) // Will settle at generation 1,103. 116 cells, with 6 ships flying off for ever.
 */
export function describe(fate: Fate): string {
  checkType(isFate(fate), 'fate', 'Fate', fate);
  return fateInWords(fate);
}
