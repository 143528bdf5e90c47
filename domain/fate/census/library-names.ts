// The library's names are added to a finished result, so that the search for a fate need not load their table.
import { cellsOfSpelling, leastSpelling } from '../../formats/apgcode.ts';
import { namesByCode } from '../../patterns/codes.ts';
import type { BlockRule } from '../../rules/block/block.ts';
import { LIFE } from '../../rules/notation.ts';
import { behaviourOf, isIsotropic, lifeLikeRuleOf, plainRuleOf, type Rule } from '../../rules/rule.ts';
import { PLANE } from '../../world/topology.ts';
import { inReadingOrder } from '../objects/tracked-cells.ts';
import { TrackedStepper } from '../objects/tracked-step.ts';
import { runsAsInLife } from './names.ts';

/** No object in the library has a longer one, and a code from a file can claim any. */
const LONGEST_PERIOD = 4096;

/** Life's name for an object of another rule, if it runs exactly as it does there. */
function nameFromLife(apgcode: string, rule: BlockRule): string | undefined {
  const names = namesByCode(LIFE.notation);
  const [, prefix, kind, number, spelling] = /^(x([spq])(\d+))_([a-z\d]+)$/.exec(apgcode) ?? [];
  const period = kind === 's' ? 1 : Number(number);
  if (!spelling || period > LONGEST_PERIOD || (isIsotropic(rule) && !names[apgcode])) return undefined;
  const stepper = new TrackedStepper(rule, PLANE);
  const phases = [inReadingOrder(cellsOfSpelling(spelling, rule)!.map((cell) => ({ ...cell, part: 0 })))];
  while (phases.length < period) phases.push(stepper.step(phases.at(-1)!));
  if (!runsAsInLife(phases, rule)) return undefined;
  return names[isIsotropic(rule) ? apgcode : `${prefix}_${leastSpelling(phases, LIFE)}`];
}

export function libraryName(apgcode: string, marked: Rule): string | undefined {
  const rule = lifeLikeRuleOf(plainRuleOf(marked));
  if (!rule) return undefined;
  const own = namesByCode(rule.notation)[apgcode];
  const mayRunAsInLife = rule.notation !== LIFE.notation && behaviourOf(rule).lattice === 'square';
  return own ?? (mayRunAsInLife ? nameFromLife(apgcode, rule) : undefined);
}

/** A fate, an identity, an outcome or a row. */
export interface Nameable {
  readonly apgcode?: string;
  readonly name?: string | null;
  readonly census?: { readonly rows: readonly Nameable[] };
  readonly objects?: readonly Nameable[];
}

/** The result with a name for each object that has none yet and is in the library. */
export function withNames<T extends object>(result: T, rule: Rule): T {
  const { apgcode, name, census, objects }: Nameable = result;
  const found = apgcode && !name && libraryName(apgcode, rule);
  return {
    ...result,
    ...(found && { name: found }),
    ...(census && { census: { ...census, rows: census.rows.map((row) => withNames(row, rule)) } }),
    ...(objects && { objects: objects.map((row) => withNames(row, rule)) }),
  };
}
