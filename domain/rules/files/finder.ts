// Decides which rule a name stands for when there are rule files at hand.
import { msg } from '../../text/message.ts';
import { attempt, problem, Refusal } from '../../text/problem.ts';
import { readBuiltInRule } from '../built-in/built-in.ts';
import { isRuleName } from '../named.ts';
import { FAMILIES } from '../notation.ts';
import type { Rule } from '../rule.ts';
import { APPEARANCE_SECTIONS } from './appearance.ts';
import { definesRule, ruleOfFile, type RuleFile } from './rule-file.ts';

/** Gives the rule of a name, or undefined to leave the name to Petri. Throws the refusal of a faulty file. */
export type FindRule = (name: string) => Rule | undefined;

/** A file can take the place of a rule that is known by name, such as WireWorld, but not of Life or a rule string. */
export function isReservedName(name: string): boolean {
  if (name.toLowerCase() === 'life') return true;
  if (readBuiltInRule(name)) return false;
  const read = attempt(() => FAMILIES.some((family) => family(name, name)));
  return read.ok && read.value;
}

/** `Worm-1` takes from `Worm-shared` whichever of names, colours and icons it lacks. */
function withShared(file: RuleFile, fileNamed: (name: string) => RuleFile | undefined): RuleFile {
  const prefix = /^.*-/.exec(file.name)?.[0];
  const sections = (prefix && fileNamed(`${prefix}shared`)?.text.split(/^(?=@)/m)) || [];
  const borrowed = APPEARANCE_SECTIONS.filter((name) => !file.text.includes(`\n@${name}`)).map(
    (name) => sections.find((section) => section.startsWith(`@${name}`)) ?? '',
  );
  return { ...file, text: file.text + borrowed.join('') };
}

/** A fault in a file of its own is reported under that file's name. */
function ruleOfNamedFile(file: RuleFile): Rule {
  const read = attempt(() => ruleOfFile(file));
  if (read.ok) return read.value;
  if (!file.path) throw new Refusal(read.error);
  const { text, place = { line: 1, column: 1 } } = read.error;
  throw new Refusal({ ...problem(msg('In {file}: {cause}', { file: file.path, cause: text })), place });
}

export const finderOf =
  (fileNamed: (name: string) => RuleFile | undefined): FindRule =>
  (name) => {
    const file = isRuleName(name) ? fileNamed(name) : undefined;
    if (!file || isReservedName(name)) return undefined;
    if (!definesRule(file) && readBuiltInRule(name)) return undefined;
    return ruleOfNamedFile(withShared(file, fileNamed));
  };

/** Capitals matter only where two files differ in nothing else. */
export const fileAmong = <F extends { readonly name: string }>(
  files: readonly F[],
  name: string,
): F | undefined =>
  files.find((file) => file.name === name) ??
  files.find((file) => file.name.toLowerCase() === name.toLowerCase());

/** Golly goes by the file's name, which in some published rules is not the one after `@RULE`. */
export const finderAmong = (files: readonly RuleFile[]): FindRule =>
  finderOf(
    (name) => fileAmong(files, name) ?? files.find(({ path }) => path?.split('/').at(-1) === `${name}.rule`),
  );
