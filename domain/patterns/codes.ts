import names from './collection/names.json?raw';

let byRule: Readonly<Record<string, Readonly<Record<string, string>>>> | undefined;

/** The names of a rule's objects in the library, by apgcode, as they are written in the middle of a sentence. */
export function namesByCode(notation: string): Readonly<Record<string, string>> {
  byRule ??= JSON.parse(names) as NonNullable<typeof byRule>;
  return Object.hasOwn(byRule, notation) ? byRule[notation]! : {};
}
